/** The words of titles, and choosing the one to show. */
package org.ispar.client.titles;
