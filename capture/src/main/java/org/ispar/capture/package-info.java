/**
 * Replays a packet capture into the same world model that a live session keeps. Start at {@code
 * Replay}.
 */
package org.ispar.capture;
