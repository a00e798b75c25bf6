package org.ispar.client.navigation;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.world.collision.Flat;
import org.ispar.world.collision.Obstruction;
import org.ispar.world.collision.Probe;
import org.ispar.world.collision.Walker;
import org.jspecify.annotations.Nullable;

/** Tries straight stretches towards one goal. */
record Strides(Walker walker, Goal goal) {
    /**
     * The last metres are walked this far at a time, since a slope changes what is within reach.
     */
    private static final float LAST_STEP = 0.1f;

    /** A shortcut must end at the height of the way that it replaces, within this. */
    private static final float SAME_HEIGHT = 0.5f;

    /** Longer shortcuts save next to nothing, and cost much to try. */
    private static final float LONGEST_SHORTCUT = 100;

    private static final float SIGHT_RADIUS = 0.1f;

    /** A line of sight that ends this near has met the goal itself, or what it is fixed to. */
    private static final float SIGHTED = 0.3f;

    /** Where walking straight at the goal ends: within reach, or at the first obstruction. */
    Position homeIn(Position from) {
        var position = from;
        while (!reaches(position)) {
            var way = Flat.of(position.offsetTo(goal.place()));
            float metres = Math.max(way.length() - goal.reach(), Math.min(LAST_STEP, way.length()));
            var step = walker.walkStraight(position, way.normalized().times(metres));
            if (step.obstruction() != Obstruction.NONE || way.length() <= LAST_STEP) {
                return step.position();
            }
            position = step.position();
        }
        return position;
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

    /** The way through some points, the first being the start, with its needless corners cut. */
    Route straighten(List<Position> points, boolean homesIn) {
        var corners = new ArrayList<Position>();
        int at = 0;
        while (at < points.size() - 1 && !(homesIn && canHomeIn(points.get(at)))) {
            at = furthestFrom(points, at);
            corners.add(points.get(at));
        }
        return new Route(List.copyOf(corners), homesIn);
    }

    /** Null if it is hindered. */
    @Nullable Position walk(Position from, Vector3 offset) {
        var step = walker.walkStraight(from, offset);
        return step.obstruction() == Obstruction.NONE ? step.position() : null;
    }

    private boolean reaches(Position feet) {
        return goal.isReachedAt(feet, walker.collider());
    }

    private boolean canHomeIn(Position from) {
        return goal.distanceFrom(from) <= LONGEST_SHORTCUT && arrives(homeIn(from));
    }

    private int furthestFrom(List<Position> points, int at) {
        var from = points.get(at);
        int to = at + 1;
        while (to + 1 < points.size() && from.distanceTo(points.get(to + 1)) <= LONGEST_SHORTCUT) {
            to++;
        }
        for (; to > at + 1; to -= 1 + (to - at) / 8) {
            var end = walk(from, from.offsetTo(points.get(to)));
            if (end != null && end.distanceTo(points.get(to)) <= SAME_HEIGHT) {
                return to;
            }
        }
        return at + 1;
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
}
