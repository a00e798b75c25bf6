/** The player's fellowship. */
package org.ispar.world.player.fellowship;
