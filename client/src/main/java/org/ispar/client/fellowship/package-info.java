/** Founding, joining, leading and leaving a fellowship. */
package org.ispar.client.fellowship;
