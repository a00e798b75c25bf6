package org.ispar.client.movement;

/**
 * How a goal is gone to.
 *
 * @param isOrdered whether the server asked for it
 * @param speed a multiple of the usual one
 * @param leashMetres how far from the start it gives up
 */
record Gait(boolean isOrdered, boolean running, float speed, float leashMetres) {
    static final Gait OWN = new Gait(false, true, 1, Float.POSITIVE_INFINITY);

    /** The bounds on the speed of an order. ACE's fastest is a charge, at 1.5. */
    private static final float SLOWEST = 0.1f;

    private static final float FASTEST = 3;

    HeldKeys keys() {
        return new HeldKeys(1, 0, 0, running);
    }

    float metresASecond(Speeds speeds) {
        return keys().velocity(speeds).length() * speed;
    }

    static Gait ordered(boolean running, float speed, float leashMetres) {
        return new Gait(true, running, Math.clamp(speed, SLOWEST, FASTEST), leashMetres);
    }
}
