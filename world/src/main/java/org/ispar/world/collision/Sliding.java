package org.ispar.world.collision;

import org.ispar.core.space.Vector3;

/** What becomes of a step that meets a barrier. */
final class Sliding {
    /** How often one step may be turned aside. */
    private static final int TRIES = 6;

    /** The game drops what is left of a step along a wall if it is shorter, in metres. */
    private static final float LEAST_ALONG_WALL = 0.014f;

    private static final float LEAST = 0.0002f;

    /** ACE loses every other step along a brink or a cliff. Halving each is smoother. */
    private static final float PACE_ALONG_EDGE = 0.5f;

    private Sliding() {}

    /** Takes as much of a step as sliding leaves, and gives what it last ran into. */
    static Barrier step(MoveState state, Vector3 wanted, Barrier before, WalkMode mode) {
        var ground = state.slope();
        var step = setOff(wanted, before, ground, mode);
        var met = Barrier.NONE;
        for (int i = 0; i < TRIES; i++) {
            var barrier = Walking.step(state, Flat.of(step), mode);
            if (barrier == null) {
                return met;
            }
            met = barrier;
            step =
                    barrier.isWall() || i > 0
                            ? barrier.slide(step, ground)
                            : barrier.slide(wanted, ground).times(PACE_ALONG_EDGE);
            if (step.length() < (barrier.isWall() ? LEAST_ALONG_WALL : LEAST)) {
                break;
            }
        }
        if (met.isWall()) {
            closeUp(state, wanted, mode);
        }
        return met;
    }

    /** As in the game, the step after one that met a wall starts along that wall. */
    private static Vector3 setOff(Vector3 wanted, Barrier before, Vector3 ground, WalkMode mode) {
        var wall = new Barrier(before.kind(), Flat.of(before.normal()));
        var along = wall.slide(wanted, ground);
        return wall.isWall() && wall.normal().dot(wanted) < 0 && along.length() >= LEAST
                ? along
                : Flat.onPlane(mode.onSlope(wanted, ground), ground);
    }

    /** The game leaves a runner up to a stride short of a wall. */
    private static void closeUp(MoveState state, Vector3 wanted, WalkMode mode) {
        var step = wanted.normalized().times(MoveState.STEP);
        int steps = (int) (wanted.length() / MoveState.STEP - 0.01f);
        while (steps > 0 && Walking.step(state, step, mode) == null) {
            steps--;
        }
    }
}
