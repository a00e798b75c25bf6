/**
 * The player's own body, which the client moves and the server only hears of: by keys, to a goal,
 * or on the server's orders. All of it runs on the session's loop, and only while the body moves.
 */
package org.ispar.client.movement;
