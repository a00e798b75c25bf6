/**
 * The player's own character: its description at login, its options, its advancement, recalls and
 * questions.
 */
package org.ispar.protocol.message.player;
