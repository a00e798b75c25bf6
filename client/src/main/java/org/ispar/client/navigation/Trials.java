package org.ispar.client.navigation;

import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.world.collision.BodyState;
import org.ispar.world.collision.Collider;
import org.ispar.world.collision.CollisionSource;
import org.ispar.world.collision.Flat;
import org.ispar.world.collision.Obstruction;
import org.ispar.world.collision.Probe;
import org.ispar.world.collision.Walker;
import org.jspecify.annotations.Nullable;

/**
 * Tries straight stretches and hops with the physics, towards one goal, and counts what that costs.
 */
final class Trials {
    /** Longer stretches save next to nothing, and cost much to try. */
    static final float LONGEST_STRETCH = 100;

    /** ACE's falling damage starts at 12.6 m. */
    static final float DEEPEST_DROP = 10;

    /**
     * The last metres are walked this far at a time, since a slope changes what is within reach.
     */
    private static final float LAST_STEP = 0.1f;

    private static final float SIGHT_RADIUS = 0.1f;

    /** A line of sight that ends this near has met the goal itself, or what it is fixed to. */
    private static final float SIGHTED = 0.3f;

    /** A hop goes ahead at a walk, in metres a second. */
    private static final float HOP_AHEAD = 2.5f;

    /**
     * A hop starts this far before where the brink stops a walker, and ends this far from any
     * object.
     */
    private static final float HOP_MARGIN = 0.3f;

    /** A hop that ends less far down has not left the ledge. */
    private static final float LEAST_DROP = 0.5f;

    private static final float HOP_FRAME_SECONDS = 1f / 32;
    private static final int MOST_HOP_FRAMES = 96;

    /** A hop off a ledge. */
    record Drop(Position takeOff, Vector3 velocity, Position landing) {}

    private final Walker walker;
    private final float hopSpeed;
    private final Goal goal;
    private double effort;

    Trials(Walker walker, float hopSpeed, Goal goal) {
        this.walker = walker;
        this.hopSpeed = hopSpeed;
        this.goal = goal;
    }

    Goal goal() {
        return goal;
    }

    Collider collider() {
        return walker.collider();
    }

    CollisionSource source() {
        return walker.source();
    }

    boolean mayDrop() {
        return hopSpeed > 0;
    }

    /** The metres walked so far, and one more for each trial. */
    double effort() {
        return effort;
    }

    BodyState walk(Position from, Vector3 offset) {
        var end = walker.walkStraight(from, offset);
        effort += 1 + from.distanceTo(end.position());
        return end;
    }

    /** Walks to a brink that is some way ahead, and hops off; null unless it lands safely. */
    @Nullable Drop drop(Position from, Vector3 toBrink, Vector3 direction) {
        var takeOff =
                walk(from, direction.times(Math.max(0, toBrink.length() - HOP_MARGIN))).position();
        var velocity = direction.times(HOP_AHEAD).plus(new Vector3(0, 0, hopSpeed));
        var body = BodyState.flying(takeOff, velocity);
        for (int frame = 0;
                frame < MOST_HOP_FRAMES && depth(takeOff, body) <= DEEPEST_DROP;
                frame++) {
            var flight = body.flight();
            if (flight == null) {
                return isSafeLanding(takeOff, body)
                        ? new Drop(takeOff, velocity, body.position())
                        : null;
            }
            body = walker.fly(body.position(), flight, HOP_FRAME_SECONDS);
            effort += 1;
        }
        return null;
    }

    /** Where walking straight at the goal ends: within reach, or at the first obstruction. */
    Position homeIn(Position from) {
        var position = from;
        while (!reaches(position)) {
            var way = Flat.of(position.offsetTo(goal.place()));
            float metres = Math.max(way.length() - goal.reach(), Math.min(LAST_STEP, way.length()));
            var step = walk(position, way.normalized().times(metres));
            if (step.obstruction() != Obstruction.NONE || way.length() <= LAST_STEP) {
                return step.position();
            }
            position = step.position();
        }
        return position;
    }

    boolean canHomeIn(Position from) {
        return goal.distanceFrom(from) <= LONGEST_STRETCH + goal.reach() && arrives(homeIn(from));
    }

    boolean arrives(Position end) {
        return reaches(end)
                && (goal.kind() != Goal.Kind.OBJECT
                        || goal.isTouchedAt(end, walker.collider())
                        || isOnSameSide(end));
    }

    /** Whether an end will do if there is no better. */
    boolean isAcceptable(Position end) {
        return goal.distanceFrom(end) <= goal.slack()
                && (goal.kind() == Goal.Kind.MAP_POINT || isOnSameSide(end));
    }

    private boolean reaches(Position feet) {
        return goal.isReachedAt(feet, walker.collider());
    }

    /** One of the objects may be a portal. */
    private boolean isSafeLanding(Position takeOff, BodyState landed) {
        return depth(takeOff, landed) >= LEAST_DROP
                && walker.isSupported(landed.position())
                && walker.others().stream()
                        .noneMatch(solid ->
                                solid.isNear(walker.collider(), landed.position(), HOP_MARGIN));
    }

    /**
     * Whether no wall is in between: a chest inside a house is within arm's length from outside
     * too.
     */
    private boolean isOnSameSide(Position feet) {
        var place = goal.place();
        var lift = new Vector3(0, 0, walker.collider().low());
        var eye = new Position(feet.cell(), feet.origin().plus(lift), feet.rotation());
        var seen =
                new Probe(walker.source(), SIGHT_RADIUS, walker.others())
                        .cast(eye, feet.offsetTo(place));
        return seen.cell().equals(place.cell())
                || (seen.cell().isOutdoors() && place.cell().isOutdoors())
                || seen.offsetTo(place).plus(lift).length() <= SIGHTED;
    }

    private static float depth(Position takeOff, BodyState body) {
        return takeOff.origin().z() - body.position().origin().z();
    }
}
