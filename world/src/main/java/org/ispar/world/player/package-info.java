/**
 * The character that this client plays: its stats, spells, fellowship, allegiance, trade and shop.
 *
 * <p>Only Ispar implements the interfaces here, and they may gain methods in any release.
 */
package org.ispar.world.player;
