package org.ispar.practice.assets.land;

import org.ispar.practice.assets.paint.Patterns;
import org.ispar.practice.assets.paint.Picture;

/** The kinds of ground, under retail's numbers for the like. */
enum GroundType {
    ROCK(0, "Rock", 0x8A867C, 0xA19C90),
    GRASS(1, "Grass", 0x7FA84A, 0x8BB250),
    FOREST(3, "Forest", 0x5F9142, 0x6C9C45),
    MEADOW(9, "Meadow", 0x97B352, 0xA6BA58),
    SAND(10, "Sand", 0xDEC68C, 0xE7D29C),
    SCRUB(12, "Scrub", 0xC8A66C, 0xD1B278),
    SNOW(15, "Snow", 0xE6ECF2, 0xF5F7F8),
    LAKE(17, "Lake", 0x4A96B4, 0x58A5C0),
    SEA(20, "Sea", 0x3577A4, 0x3E84B0),
    ROAD(32, "Road", 0xBE9C6A, 0xCBAB7A);

    private static final int PIXELS = 256;

    private final int type;
    private final String title;
    private final int dark;
    private final int light;

    GroundType(int type, String title, int dark, int light) {
        this.type = type;
        this.title = title;
        this.dark = dark;
        this.light = light;
    }

    int type() {
        return type;
    }

    String title() {
        return title;
    }

    int rgb() {
        return dark;
    }

    /** How often its texture repeats across a cell. */
    int tiling() {
        return this == ROAD ? 4 : 2;
    }

    Picture picture() {
        return new Picture(PIXELS, Patterns.patches(dark, light, this == ROAD ? 12 : 9, 0));
    }
}
