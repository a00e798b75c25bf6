/** The toolbar's shortcuts. */
package org.ispar.world.player.toolbar;
