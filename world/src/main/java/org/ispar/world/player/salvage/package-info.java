/** What salvaging yields. */
package org.ispar.world.player.salvage;
