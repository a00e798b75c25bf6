package org.ispar.practice.assets.paint;

import org.ispar.core.identity.DataId;
import org.ispar.core.space.Vector3;
import org.ispar.practice.assets.shape.FaceMaterial;

/** The repeating textures of walls, floors and roofs, laid level on whatever face they cover. */
public enum Texture implements FaceMaterial {
    PLASTER(1, 0xEFDFBC),
    PLANKS(2, 0xA9794A),
    RED_TILES(3, 0xBE5A3C),
    SLATES(4, 0x62788F),
    MASONRY(5, 0xA39B8C),
    CRYPT_WALL(6, 0x9A8F80),
    FLAGSTONES(7, 0x6E7480),
    ADOBE(8, 0xDDB680);

    private static final int PIXELS = 128;
    private static final float METRES = 2.4f;
    private static final Vector3 UP = new Vector3(0, 0, 1);

    private final int number;
    private final int rgb;

    Texture(int number, int rgb) {
        this.number = number;
        this.rgb = rgb;
    }

    public Picture picture() {
        return new Picture(
                PIXELS,
                switch (this) {
                    case PLASTER -> Patterns.patches(rgb, Colours.scaled(rgb, 0.96), 5, 0);
                    case PLANKS -> Patterns.courses(rgb, 1, 8, 0.07);
                    case RED_TILES, SLATES -> Patterns.shingles(rgb, 6);
                    case MASONRY, CRYPT_WALL, ADOBE -> Patterns.courses(rgb, 3, 6, 0.08);
                    case FLAGSTONES ->
                            Patterns.patches(
                                    Colours.scaled(rgb, 0.9), Colours.scaled(rgb, 1.1), 4, 0.06);
                });
    }

    @Override
    public DataId surface() {
        return new DataId(0x08000010 + number);
    }

    @Override
    public int rgb() {
        return rgb;
    }

    @Override
    public Texel texelAt(Vector3 point, Vector3 normal) {
        var right =
                Math.abs(normal.z()) > 0.99f ? new Vector3(1, 0, 0) : UP.cross(normal).normalized();
        return new Texel(point.dot(right) / METRES, point.dot(right.cross(normal)) / METRES);
    }

    @Override
    public boolean repeats() {
        return true;
    }
}
