package org.ispar.practice.assets.catalogue;

import org.ispar.core.identity.DataId;

/** A colour for clothes, skin or hair: a palette of which a range replaces the base palette's. */
public enum Dye {
    RED(1, 0xB5443A),
    BLUE(2, 0x3F6BA8),
    GREEN(3, 0x55803F),
    GOLD(4, 0xD9A441),
    PURPLE(5, 0x74508F),
    LINEN(6, 0xE6DAC0),
    BROWN(7, 0x6E4A30),
    BLACK(8, 0x332E33),
    STEEL(9, 0xA9B2BA),
    COPPER(10, 0xB8672F),
    FAIR_SKIN(11, 0xF0C39C),
    TAN_SKIN(12, 0xCF9668),
    DARK_SKIN(13, 0x8A5A3C);

    private final int number;
    private final int rgb;

    Dye(int number, int rgb) {
        this.number = number;
        this.rgb = rgb;
    }

    /** Its key in a clothing table. */
    public int template() {
        return number;
    }

    public int rgb() {
        return rgb;
    }

    public DataId palette() {
        return new DataId(0x04000010 + number);
    }

    /** A set that holds only this dye's palette. */
    public DataId paletteSet() {
        return new DataId(0x0F000010 + number);
    }
}
