package org.ispar.world.collision;

import org.ispar.core.space.Vector3;
import org.ispar.dat.record.geometry.Setup;

/**
 * A body as the world feels it: two spheres, one above the other. Lengths are metres.
 *
 * @param low the height of the lower sphere's centre over the feet; this point decides the cell
 * @param high the height of the upper sphere's centre
 * @param stepUp the highest step that it always climbs
 * @param stepDown the deepest that it ever goes down; at a deeper one it keeps to the edge
 * @param stride how far it gets in one of the game's physics steps. A long one carries it up and
 *     down higher ledges
 */
public record Collider(
        float radius, float low, float high, float stepUp, float stepDown, float stride) {
    /** A human, who serves wherever the DATs don't say. */
    public static final Collider HUMAN = new Collider(0.48f, 0.475f, 1.35f, 0.6f, 1.5f, 0);

    private static final float PHYSICS_STEPS_A_SECOND = 30;

    /**
     * The game lifts a sphere that touches the top of a mesh by up to this many times the step
     * height.
     */
    private static final float LEDGE_STEPS = 1.5f;

    /** A drop of just half the step-down height is too deep at a walk. */
    private static final float SHORT_OF_HALF = 0.02f;

    /**
     * A thinner collider could pass a wall within one step; a wider one would outreach the search
     * for what is near.
     */
    private static final float THINNEST = 0.15f;

    private static final float WIDEST = 2.5f;

    /** The collider of a Setup at a scale; a human's if that has no spheres that make sense. */
    public static Collider of(Setup setup, float scale) {
        var body = setup.body();
        if (body.spheres().isEmpty()) {
            return HUMAN;
        }
        var lower = body.spheres().getFirst();
        var upper = body.spheres().get(Math.min(1, body.spheres().size() - 1));
        var collider =
                new Collider(
                        lower.radius() * scale,
                        lower.origin().z() * scale,
                        upper.origin().z() * scale,
                        body.stepUpHeight() * scale,
                        body.stepDownHeight() * scale,
                        0);
        boolean sensible =
                collider.radius >= THINNEST
                        && collider.radius <= WIDEST
                        && collider.stepUp > 0
                        && collider.stepDown > 0
                        && Float.isFinite(
                                collider.low + collider.high + collider.stepUp + collider.stepDown);
        return sensible ? collider : HUMAN;
    }

    /**
     * This collider as it moves at so many metres a second. The game takes no step longer than the
     * radius.
     */
    public Collider atSpeed(float speed) {
        return new Collider(
                radius,
                low,
                high,
                stepUp,
                stepDown,
                Math.min(radius, speed / PHYSICS_STEPS_A_SECOND));
    }

    /**
     * This collider, broader all round but no taller, and with a shorter stride: wherever it can
     * go, the real one can.
     */
    public Collider widened(float metres) {
        return new Collider(
                radius + metres,
                low + metres,
                Math.max(low + metres, high - metres),
                stepUp,
                stepDown,
                Math.max(0, stride - 2 * metres - MoveState.STEP));
    }

    /** The highest ledge of a mesh that it climbs, if its stride reaches the top. */
    float ledgeUp() {
        return LEDGE_STEPS * stepUp;
    }

    /**
     * The deepest drop that it walks off at any pace. The game feels for a floor half a long step
     * down.
     */
    float ledgeDown() {
        return stepDown > 2 * radius ? stepDown / 2 - SHORT_OF_HALF : stepDown;
    }

    Vector3 lowCentre(Vector3 feet) {
        return Flat.atHeight(feet, feet.z() + low);
    }

    Vector3 highCentre(Vector3 feet) {
        return Flat.atHeight(feet, feet.z() + high);
    }

    /** All that it could touch or step on while its feet stay within some metres of a point. */
    Box reach(Vector3 feet, float metres) {
        return Box.at(feet)
                .grown(
                        radius + metres,
                        stepDown + 2 * metres,
                        high + radius + ledgeUp() + 2 * metres);
    }
}
