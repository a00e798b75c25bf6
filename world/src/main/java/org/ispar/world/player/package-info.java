/** The character that this client plays: its figures, its magic, its company and its dealings. */
package org.ispar.world.player;
