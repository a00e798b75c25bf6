package org.ispar.client.navigation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.world.collision.Flat;
import org.ispar.world.collision.Obstruction;
import org.jspecify.annotations.Nullable;

/**
 * A* over a lattice that is coarse in the open and fine beside obstacles: where a stride fails,
 * strides half as long are offered from the same point. A stride is walked only when its turn
 * comes. Points before and behind each doorway are offered too, since a narrow one may lie between
 * lattice points.
 */
final class LatticeSearch {
    /** The shortest stride, in metres; that of each level is twice that of the one below. */
    private static final float FINEST = 0.5f;

    private static final int TOP_LEVEL_OUTDOORS = 5;
    private static final int TOP_LEVEL_INDOORS = 2;

    /** The land has no gaps as narrow as walls have. */
    private static final int LOWEST_LEVEL_AT_LAND = 3;

    /** The level of a stride to a doorway, which belongs to no lattice. */
    private static final int DOORWAY = -1;

    private static final float BEFORE_DOORWAY = 0.7f;
    private static final float DOORWAYS_WITHIN = 12;

    /** Above 1, it finds a slightly longer way much sooner. */
    private static final float EAGERNESS = 1.4f;

    /**
     * A maze is crossed by its doorways; creeping along each wall waits, as if it were this many
     * metres longer for each level.
     */
    private static final float CREEPING_DELAY = 20;

    /** Points at one place on the map are on different floors if their heights differ by more. */
    private static final float SAME_FLOOR = 1.2f;

    /** From this near, each point tries walking straight at the goal. */
    private static final float HOMING_METRES = 24;

    /** How many more strides are tried once there is an end that will do. */
    private static final int PATIENCE = 1500;

    private static final class Node {
        final Position position;
        final @Nullable Node parent;
        final float metres;
        int finestOffered = Integer.MAX_VALUE;

        Node(Position position, @Nullable Node parent) {
            this.position = position;
            this.parent = parent;
            this.metres = parent == null ? 0 : parent.metres + parent.position.distanceTo(position);
        }
    }

    private record Stride(Node from, float east, float north, int level, float priority) {}

    /** A place on the map, in quarters of a metre. */
    private record Mark(long east, long north, boolean atDoorway) {}

    private final Strides strides;
    private final Goal goal;
    private final boolean inDungeon;
    private final float longestMetres;
    private final Queue<Stride> offered =
            new PriorityQueue<>(Comparator.comparingDouble(Stride::priority));
    private final Map<Mark, List<Node>> visited = new HashMap<>();
    private @Nullable Node nearMiss;
    private int triesLeft;

    LatticeSearch(Strides strides, boolean inDungeon, float longestMetres, int tries) {
        this.strides = strides;
        this.goal = strides.goal();
        this.inDungeon = inDungeon;
        this.longestMetres = longestMetres;
        this.triesLeft = tries;
    }

    Route from(Position start, BooleanSupplier unwanted) {
        var first = new Node(start, null);
        if (arrivesFrom(first)) {
            return Route.STRAIGHT;
        }
        spread(first, TOP_LEVEL_OUTDOORS);
        while (!offered.isEmpty() && triesLeft > 0 && !unwanted.getAsBoolean()) {
            var stride = offered.remove();
            var node = take(stride);
            if (node != null) {
                if (goal.distanceFrom(node.position) <= HOMING_METRES + goal.reach()
                        && arrivesFrom(node)) {
                    return strides.straighten(wayTo(node), true);
                }
                spread(node, stride.level() == DOORWAY ? TOP_LEVEL_INDOORS : stride.level() + 1);
            }
        }
        if (nearMiss != null) {
            return strides.straighten(wayTo(nearMiss), false);
        }
        throw new NoRoute(
                offered.isEmpty()
                        ? "no way leads there"
                        : "no way was found. If there is a long one, go by way of a nearer place");
    }

    private boolean arrivesFrom(Node node) {
        var end = strides.homeIn(node.position);
        if (strides.arrives(end)) {
            return true;
        }
        if ((nearMiss == null
                        || goal.distanceFrom(end) < goal.distanceFrom(nearMiss.position) - FINEST)
                && strides.isAcceptable(end)) {
            nearMiss = new Node(end, node);
            triesLeft = Math.min(triesLeft, PATIENCE);
        }
        return false;
    }

    /** The new point that a stride leads to, if it does. */
    private @Nullable Node take(Stride stride) {
        var from = stride.from();
        var offset = new Vector3(stride.east(), stride.north(), 0);
        var mark = markOf(from.position, offset, stride.level());
        if (isVisited(mark, from.position)) {
            return null;
        }
        triesLeft--;
        var step = strides.walker().walkStraight(from.position, offset);
        if (step.obstruction() != Obstruction.NONE) {
            if (stride.level()
                    > (step.obstruction() == Obstruction.LAND ? LOWEST_LEVEL_AT_LAND - 1 : 0)) {
                offerLattice(from, stride.level() - 1);
            }
            return null;
        }
        if (isVisited(mark, step.position())) {
            return null;
        }
        var node = new Node(step.position(), from);
        visited.computeIfAbsent(mark, _ -> new ArrayList<>(1)).add(node);
        return node;
    }

    private void spread(Node node, int level) {
        var position = node.position;
        offerLattice(
                node,
                Math.min(
                        level,
                        position.cell().isIndoors() ? TOP_LEVEL_INDOORS : TOP_LEVEL_OUTDOORS));
        var block = strides.walker().source().block(position.cell().landblock());
        if (block != null) {
            for (var doorway : block.doorwaysNear(position, DOORWAYS_WITHIN)) {
                var toSill = Flat.of(doorway.sill().minus(position.origin()));
                offer(node, toSill.plus(doorway.across().times(BEFORE_DOORWAY)), DOORWAY);
                offer(node, toSill.minus(doorway.across().times(BEFORE_DOORWAY)), DOORWAY);
            }
        }
    }

    private void offerLattice(Node node, int level) {
        if (level >= node.finestOffered) {
            return;
        }
        node.finestOffered = level;
        // Every stride divides a landblock's side, so the lattice runs on across its edges.
        float length = FINEST * (1 << level);
        var origin = node.position.origin();
        float east = Math.round(origin.x() / length) * length - origin.x();
        float north = Math.round(origin.y() / length) * length - origin.y();
        for (int column = -1; column <= 1; column++) {
            for (int row = -1; row <= 1; row++) {
                offer(node, new Vector3(east + column * length, north + row * length, 0), level);
            }
        }
    }

    private void offer(Node from, Vector3 offset, int level) {
        var rest = from.position.offsetTo(goal.place()).minus(offset);
        float toGo = goal.kind() == Goal.Kind.MAP_POINT ? Flat.length(rest) : rest.length();
        float gone = from.metres + offset.length();
        if (gone + toGo <= longestMetres
                && !isVisited(markOf(from.position, offset, level), from.position)) {
            float delay =
                    inDungeon && level != DOORWAY
                            ? (TOP_LEVEL_INDOORS - level) * CREEPING_DELAY
                            : 0;
            offered.add(
                    new Stride(
                            from, offset.x(), offset.y(), level, gone + EAGERNESS * toGo + delay));
        }
    }

    private boolean isVisited(Mark mark, Position atHeightOf) {
        for (var node : visited.getOrDefault(mark, List.of())) {
            if (Math.abs(node.position.origin().z() - atHeightOf.origin().z()) <= SAME_FLOOR) {
                return true;
            }
        }
        return false;
    }

    private static Mark markOf(Position from, Vector3 offset, int level) {
        var landblock = from.cell().landblock();
        var point = from.origin().plus(offset);
        return new Mark(
                quarters(landblock.x(), point.x()),
                quarters(landblock.y(), point.y()),
                level == DOORWAY);
    }

    private static long quarters(int landblock, float metres) {
        return Math.round(4 * (landblock * LandblockId.SIZE + (double) metres));
    }

    private static List<Position> wayTo(Node end) {
        var points = new ArrayList<Position>();
        for (var node = end; node != null; node = node.parent) {
            points.add(node.position);
        }
        return points.reversed();
    }
}
