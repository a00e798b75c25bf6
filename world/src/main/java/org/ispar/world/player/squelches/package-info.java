/** Whom and what the player does not hear. */
package org.ispar.world.player.squelches;
