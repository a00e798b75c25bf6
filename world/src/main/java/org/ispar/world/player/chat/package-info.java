/** What the player hears: speech, tells, channels, rooms and the server's own lines. */
package org.ispar.world.player.chat;
