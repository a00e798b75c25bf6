/** The figures that the server never sends, worked out by its rules when a reader asks. */
package org.ispar.world.player.figures;
