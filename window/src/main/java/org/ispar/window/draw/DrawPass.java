package org.ispar.window.draw;

import java.util.List;

/** The parts of the world that are drawn apart, since one may overlap another in space. */
public enum DrawPass {
    OUTDOORS,
    /** Rooms that are seen from the open air, through doors and windows. */
    THROUGH_DOORWAYS,
    /** The camera's own room, and those that are seen from it. */
    INDOORS,
    SKY;

    /** All but the sky. */
    public static final List<DrawPass> OF_WORLD = List.of(OUTDOORS, THROUGH_DOORWAYS, INDOORS);
}
