/**
 * The game of chess on the world's boards. A team is 0 for white, 1 for black and -1 for neither.
 */
package org.ispar.protocol.message.chess;
