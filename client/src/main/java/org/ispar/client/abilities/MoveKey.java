package org.ispar.client.abilities;

/**
 * A key that {@link Movement#steer} can hold. Opposite keys cancel each other. More may be added.
 */
public enum MoveKey {
    /** Go ahead. */
    FORWARD,
    /** Go back, which is slower. */
    BACKWARD,
    /** Turn counter-clockwise. */
    TURN_LEFT,
    /** Turn clockwise. */
    TURN_RIGHT,
    /** Step to the left without turning. */
    STEP_LEFT,
    /** Step to the right without turning. */
    STEP_RIGHT,
    /** Do all of these at a walk. Without it the character runs. */
    WALK
}
