package org.ispar.world.motion;

/**
 * How fast a kind of body goes at speed 1, in metres a second.
 *
 * @param walk walking
 * @param run running
 */
public record Pace(float walk, float run) {
    /** A human's, which serves wherever the DATs don't say. */
    public static final Pace USUAL = new Pace(3.12f, 4);

    /** Metres a second of a sidestep at speed 1. */
    public static final float SIDESTEP = 1.25f;

    /** Radians a second of a turn at speed 1. */
    public static final float TURN = 1.5f;

    /** A running body turns this much faster. */
    public static final float RUNNING_TURN = 1.5f;

    /** The game lets nothing go faster, in metres a second. */
    public static final float LIMIT = 50;
}
