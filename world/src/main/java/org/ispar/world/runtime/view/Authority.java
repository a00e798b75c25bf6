package org.ispar.world.runtime.view;

/**
 * The nine kinds of news about an entity, in the wire's order. Each has a stamp of its own, so late
 * news of one kind never holds up another.
 */
public enum Authority {
    /** Where it is: a position, a parent or a pickup. */
    POSITION,
    /** What it is doing. */
    MOVEMENT,
    /** Its state bits. */
    STATE,
    /** Its velocity and spin. */
    VECTOR,
    /** How often it has teleported. */
    TELEPORT,
    /** How often the server has taken over its movement. */
    SERVER_CONTROL,
    /** How often the server has put the player back. */
    FORCE_POSITION,
    /** Its parts, textures and colours. */
    APPEARANCE,
    /** Which generation of its guid it is. */
    INSTANCE
}
