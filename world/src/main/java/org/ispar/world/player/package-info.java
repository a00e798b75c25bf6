/**
 * The character that this client plays: its figures, its magic, its company and its dealings.
 *
 * <p>Only Ispar implements the interfaces here, and they may gain methods in any release.
 */
package org.ispar.world.player;
