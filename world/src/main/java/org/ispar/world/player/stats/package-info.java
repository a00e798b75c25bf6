/**
 * The character's attributes, vitals and skills: what the server sent, and the totals that follow
 * from it.
 */
package org.ispar.world.player.stats;
