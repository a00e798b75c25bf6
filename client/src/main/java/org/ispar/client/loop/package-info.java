/**
 * The thread, clock and sockets that sessions run on. Sessions see only {@link
 * org.ispar.client.loop.Loop}, so a test can step them on a clock of its own.
 */
package org.ispar.client.loop;
