package org.ispar.window.draw;

/**
 * One surface of a mesh, ready to be drawn.
 *
 * @param layer its image, in the batch's page
 */
public record Piece(Batch batch, int layer, float opacity, float luminosity) {}
