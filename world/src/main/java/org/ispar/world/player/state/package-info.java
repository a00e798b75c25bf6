/**
 * What is known of the player, as immutable values, and the controllers that follow its messages.
 */
package org.ispar.world.player.state;
