package org.ispar.window.scene;

/**
 * What the player has chosen of the picture and the sound.
 *
 * @param landblocksAround how many are drawn on each side of the player's
 * @param isSmooth whether edges are antialiased
 * @param volume from 0 to 1
 */
public record Quality(int landblocksAround, boolean hasShadows, boolean isSmooth, float volume) {
    public static final Quality USUAL = new Quality(3, true, true, 0.8f);

    /** For a machine with no graphics card. */
    public static final Quality MODEST = new Quality(2, false, false, 0.8f);
}
