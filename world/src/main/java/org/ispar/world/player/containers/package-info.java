/** The chest or corpse that the player has open. What is in it is in the object table. */
package org.ispar.world.player.containers;
