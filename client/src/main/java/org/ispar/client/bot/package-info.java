/** Wiring only: puts a session's subjects together, and presents them as one {@code Bot}. */
package org.ispar.client.bot;
