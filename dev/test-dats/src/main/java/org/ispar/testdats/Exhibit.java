package org.ispar.testdats;

import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;

/** One oddity each, in a row on a lawn. Colours glow, so that a test can tell them in any light. */
public enum Exhibit {
    /**
     * Names a yellow mesh, is a red block to 62 m, a green card that turns to 95 m, and then
     * nothing.
     */
    LEVELS_OF_DETAIL,
    /** A red editor's marker, before a blue wall. */
    MARKER,
    /** DXT, opaque black on the left and clear on the right, before a blue wall. */
    DXT_CLIP_MAP,
    /** A red clip map that adds its light, before a green veil and a blue wall. */
    ADDITIVE_CLIP_MAP,
    /** Red, with a size of 0 by 0 in its record. */
    PROGRESSIVE_JPEG,
    /** Green in the high-resolution file, and red in the portal file. */
    HIGH_RESOLUTION,
    /** A white wall that faces the noon sun, with normals of zero and 0xCD fill in its tree. */
    ZERO_NORMALS,
    /** A white wall that faces north, and a green street lamp before it. */
    STREET_LAMP,
    /** A portal that is only a script: two emitters of red particles, and a hum. */
    PORTAL,
    /** A blue room with a red chest, and a green pillar of the open air that runs through it. */
    HOUSE,
    /** A red bird, 12.2 m east of here and 2 m up when it starts to circle. */
    BIRD;

    static final LandblockId LAWN = new LandblockId(0x20, 0xC0);

    /**
     * On the ground, so many metres south of it and looking north; or from the north, if negative.
     */
    public Position seenFrom(float metres) {
        return Drafts.outdoors(LAWN, place().x(), place().y() - metres, metres < 0 ? 180 : 0);
    }

    @SuppressWarnings("EnumOrdinal") // They stand in this order.
    Vector3 place() {
        return new Vector3(10 + 15 * ordinal(), 150, 0);
    }
}
