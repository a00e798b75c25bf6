/** The spell components that the player wants to carry. */
package org.ispar.world.player.components;
