package org.ispar.world.collision;

/** What kept a body from going where it was pushed. */
public enum Obstruction {
    NONE,
    /** A wall or a thing. */
    SOLID,
    /** The edge of a floor, which only a jump leads over. */
    BRINK,
    /** A slope that is too steep, the deep sea, or the end of the map. */
    LAND
}
