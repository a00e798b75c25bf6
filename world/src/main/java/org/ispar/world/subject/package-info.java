/**
 * What a subject of the game, such as fellowships or trade, needs to keep its part of the world.
 * The subjects themselves are under {@code world.player}.
 */
package org.ispar.world.subject;
