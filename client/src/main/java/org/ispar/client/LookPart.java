package org.ispar.client;

/** The parts of a character's looks. Each has a style, a colour or a shade, or several of those. */
public enum LookPart {
    /** A style, a colour and a shade. For a Gear Knight or an Olthoi, the style is the body's. */
    HAIR,
    /** A style and a colour. */
    EYES,
    /** A style. */
    NOSE,
    /** A style. */
    MOUTH,
    /** A shade. */
    SKIN,
    /** A garment, which may be left off. */
    HEADGEAR,
    /** A garment. */
    SHIRT,
    /** A garment. */
    TROUSERS,
    /** A garment. */
    FOOTWEAR;

    /**
     * Whether it is worn, and so has a style, a colour and a shade, and is no barber's business.
     */
    public boolean isGarment() {
        return compareTo(HEADGEAR) >= 0;
    }
}
