/**
 * The {@code Bot} itself. Each subject's actions are an interface with default methods, over one
 * session.
 */
package org.ispar.client.bot;
