package org.ispar.client.movement;

import java.time.Duration;
import java.util.List;
import org.ispar.client.navigation.Goal;
import org.ispar.client.navigation.Route;
import org.ispar.core.identity.CellId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.world.collision.BodyState;
import org.ispar.world.collision.Collider;
import org.ispar.world.collision.Flat;
import org.ispar.world.collision.Solid;
import org.ispar.world.collision.WalkMode;
import org.ispar.world.motion.WorldTime;
import org.jspecify.annotations.Nullable;

/** Follows a route from corner to corner, and then homes in on its goal, which may move. */
final class RouteDriver implements BodyDriver {
    /** How long it runs after something that keeps moving away. */
    static final Duration LONGEST_CHASE = Duration.ofMinutes(1);

    /** It stops to turn if it faces further off its way than this, in degrees. */
    private static final float ASKEW = 30;

    /** Any nearer, in metres, and it is there. */
    private static final float THERE = 0.01f;

    /** A shorter way isn't worth turning for. */
    private static final float SHUFFLE = 0.05f;

    private final Route route;
    private final Destination destination;
    private final Collider collider;
    private final Gait gait;
    private final Position start;
    private final boolean isBlind;
    private Goal homingAt;
    private int corner;
    private long giveUpNanos = WorldTime.NEVER;
    private boolean gaveUp;

    /** With no ground to follow, a blind one also rises and sinks towards its goal. */
    RouteDriver(
            Route route,
            Destination destination,
            Goal planned,
            Collider collider,
            Gait gait,
            Position start,
            boolean isBlind) {
        this.route = route;
        this.homingAt = planned;
        this.destination = destination;
        this.collider = collider;
        this.gait = gait;
        this.start = start;
        this.isBlind = isBlind;
    }

    /** Whether the goal is no longer where it was heading. */
    boolean isLeftBehindBy(Goal goal) {
        return homingAt.place().distanceTo(goal.place()) > THERE;
    }

    /** Whether it finished because the chase or the leash ran out. */
    boolean gaveUp() {
        return gaveUp;
    }

    @Override
    public @Nullable Control next(BodyState body, Speeds speeds, long nanos) {
        var here = body.position();
        var keys = gait.keys();
        gaveUp = nanos >= giveUpNanos || start.distanceTo(here) > gait.leashMetres();
        if (gaveUp) {
            return null;
        }
        if (body.isAirborne()) {
            return new Control(keys, Vector3.ZERO, 0, Control.FRAME_SECONDS);
        }
        float speed = gait.metresASecond(speeds);
        for (; corner < route.corners().size(); corner++) {
            var way = Flat.of(here.offsetTo(route.corners().get(corner)));
            if (way.length() > THERE) {
                return along(way, here, keys, speed);
            }
        }
        var goal = route.homesIn() ? goalToHomeIn(here) : null;
        if (goal != null) {
            return homeIn(goal, here, keys, speed, nanos);
        }
        var drop = route.drop();
        return drop == null ? null : new Turning(drop.heading(), gait).next(body, speeds, nanos);
    }

    /** A portal may have come into view since the route was planned. */
    @Override
    public List<Solid> keepsClearOf(Obstacles obstacles, Position place, float metres) {
        var goal = destination.goal();
        return goal == null || gait.isOrdered()
                ? List.of()
                : obstacles.portalsNear(place, metres, goal);
    }

    @Override
    public WalkMode walkMode() {
        return WalkMode.ROUTE;
    }

    @Override
    public boolean isAnnounced() {
        return !gait.isOrdered();
    }

    /**
     * A goal that has moved to another room may be behind a wall, so it runs to where that was last
     * near.
     */
    private @Nullable Goal goalToHomeIn(Position here) {
        var goal = destination.goal();
        if (goal != null && (isBlind || isInTheSameSpace(here.cell(), goal.place().cell()))) {
            homingAt = goal;
        }
        return goal == null ? null : homingAt;
    }

    private static boolean isInTheSameSpace(CellId one, CellId other) {
        return one.equals(other) || (one.isOutdoors() && other.isOutdoors());
    }

    private @Nullable Control homeIn(
            Goal goal, Position here, HeldKeys keys, float speed, long nanos) {
        var way = isBlind ? here.offsetTo(goal.place()) : Flat.of(here.offsetTo(goal.place()));
        if (goal.isReachedAt(here, collider) || way.length() <= THERE) {
            return null;
        }
        if (giveUpNanos == WorldTime.NEVER) {
            giveUpNanos = WorldTime.after(nanos, way.length() / speed + LONGEST_CHASE.toSeconds());
        }
        float metres = Math.max(goal.distanceFrom(here) - goal.reach() + THERE, THERE);
        return along(way.normalized().times(Math.min(metres, way.length())), here, keys, speed);
    }

    /** It keeps exactly to the line, which is known to be free, while its heading catches up. */
    private Control along(Vector3 way, Position here, HeldKeys keys, float speed) {
        float degrees =
                Flat.length(way) < SHUFFLE ? 0 : Turning.between(here.heading(), way.heading());
        if (Math.abs(degrees) > ASKEW) {
            return Turning.by(degrees, gait);
        }
        float seconds = Math.min(Control.FRAME_SECONDS, way.length() / speed);
        float turn = Math.clamp(degrees / seconds, -keys.turnSpeed(), keys.turnSpeed());
        return new Control(keys, way.normalized().times(speed), turn, seconds);
    }
}
