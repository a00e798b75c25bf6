/** Messages that have no action of their own. */
package org.ispar.client.raw;
