/** The character's options. */
package org.ispar.world.player.options;
