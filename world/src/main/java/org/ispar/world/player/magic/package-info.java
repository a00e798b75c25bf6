/**
 * The spells that the player knows, its bars of favourites, and the enchantments in force on it.
 */
package org.ispar.world.player.magic;
