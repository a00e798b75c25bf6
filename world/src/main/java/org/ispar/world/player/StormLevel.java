package org.ispar.world.player;

/** How near a portal storm is, which carries players away from a crowded place. */
public enum StormLevel {
    /** There is none. */
    CALM,
    /** One is gathering. */
    BREWING,
    /** One is about to break. */
    IMMINENT,
    /** One is carrying the character off. */
    STRUCK
}
