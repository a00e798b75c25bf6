package org.ispar.world.collision;

/** What kept a body from going where it was pushed. */
public enum Obstruction {
    NONE,
    /** A wall, a thing, or the edge of a floor. */
    SOLID,
    /** A slope that is too steep, the deep sea, or the end of the map. */
    LAND
}
