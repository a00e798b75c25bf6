/** The object that the user has selected. */
package org.ispar.world.player.selection;
