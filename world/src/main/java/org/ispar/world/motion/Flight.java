package org.ispar.world.motion;

import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.PhysicsState;

/**
 * Off the ground: a jump, a fall, or a projectile.
 *
 * @param spin radians a second, about each of the world's axes
 * @param gravity metres a second squared, downwards
 * @param pointsAhead whether it turns along its path, as an arrow does
 */
record Flight(
        Position start,
        long startNanos,
        Vector3 velocity,
        Vector3 spin,
        float gravity,
        boolean pointsAhead,
        Floor floor,
        long endNanos)
        implements Trajectory {
    static final float GRAVITY = 9.8f;

    /** The server deletes a projectile that has hit nothing after this long. */
    static final double HORIZON_SECONDS = 30;

    private static final double SEARCH_STEP_SECONDS = 0.25;
    private static final int SEARCH_HALVINGS = 12;

    /** A flight that ends where it meets the floor. */
    static Flight launch(
            Position start,
            long nanos,
            Vector3 velocity,
            Vector3 spin,
            PhysicsState state,
            Floor floor) {
        float gravity = state.has(PhysicsState.GRAVITY) ? GRAVITY : 0;
        boolean pointsAhead = state.has(PhysicsState.ALIGN_PATH);
        var endless =
                new Flight(
                        start, nanos, velocity, spin, gravity, pointsAhead, floor, WorldTime.NEVER);
        if (gravity == 0 && velocity.length() == 0) {
            return endless;
        }
        // What has no weight is left to the server, which says when it hits something.
        double seconds = gravity == 0 ? HORIZON_SECONDS : endless.secondsToLand();
        return new Flight(
                start,
                nanos,
                velocity,
                spin,
                gravity,
                pointsAhead,
                floor,
                WorldTime.after(nanos, seconds));
    }

    @Override
    public Position at(long nanos) {
        double seconds = secondsAt(nanos);
        var place = placeAfter(seconds);
        if (nanos >= endNanos && gravity != 0 && isBelowFloor(place)) {
            place = floor.settle(place);
        }
        var heading = velocityAt(nanos);
        if (pointsAhead && heading.length() > 0) {
            return TrajectoryMath.rotated(place, TrajectoryMath.along(heading));
        }
        float radians = (float) (spin.length() * seconds % Math.TAU);
        return radians == 0
                ? place
                : TrajectoryMath.rotated(
                        place,
                        Quaternion.about(spin.normalized(), radians).times(start.rotation()));
    }

    Vector3 velocityAt(long nanos) {
        return velocity.minus(TrajectoryMath.UP.times((float) (gravity * secondsAt(nanos))));
    }

    @Override
    public float mapSpeed() {
        return TrajectoryMath.mapLength(velocity);
    }

    @Override
    public boolean isAirborne() {
        return endNanos != WorldTime.NEVER;
    }

    private double secondsAt(long nanos) {
        return WorldTime.secondsBetween(startNanos, Math.min(nanos, endNanos));
    }

    private Position placeAfter(double seconds) {
        if (seconds == 0) {
            return start;
        }
        float drop = (float) (gravity * seconds * seconds / 2);
        return start.movedBy(velocity.times((float) seconds).minus(TrajectoryMath.UP.times(drop)));
    }

    private boolean isBelowFloor(Position place) {
        return place.origin().z() <= floor.heightAt(place);
    }

    private double secondsToLand() {
        double below = SEARCH_STEP_SECONDS;
        while (below < HORIZON_SECONDS && !isBelowFloor(placeAfter(below))) {
            below += SEARCH_STEP_SECONDS;
        }
        double above = below - SEARCH_STEP_SECONDS;
        for (int i = 0; i < SEARCH_HALVINGS; i++) {
            double middle = (above + below) / 2;
            if (isBelowFloor(placeAfter(middle))) {
                below = middle;
            } else {
                above = middle;
            }
        }
        return below;
    }
}
