/** The player's allegiance. */
package org.ispar.world.player.allegiance;
