package org.ispar.world.entities;

import org.ispar.core.identity.DataId;

/**
 * A run of a thing's colours that is taken from another palette of the DAT files.
 *
 * @param firstColor where the run starts, in both palettes
 */
public record PaletteRange(DataId palette, int firstColor, int colorCount) {}
