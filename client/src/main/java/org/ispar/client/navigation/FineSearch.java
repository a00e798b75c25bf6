package org.ispar.client.navigation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.world.collision.Flat;
import org.ispar.world.collision.Obstruction;
import org.jspecify.annotations.Nullable;

/**
 * A* over the {@link Lattice}, with the {@link CoarseSearch}'s distances as its estimate, so that
 * it keeps to the areas on the way. Where a stride fails, strides half as long are offered from the
 * same point. A stride is walked only when its turn comes.
 */
final class FineSearch {
    /** Above 1, it finds a slightly longer way much sooner. */
    private static final float EAGERNESS = 1.4f;

    /** The land has no gaps as narrow as walls have. */
    private static final int LOWEST_LEVEL_AT_LAND = 2;

    /** Stairs that are this many metres further are preferred to a drop, which can't be undone. */
    private static final float DROP_TOLL = 15;

    /** From this near, a point tries walking straight at the goal. */
    private static final float HOMING_METRES = 24;

    private static final class Node {
        final Position position;
        final Area area;
        final @Nullable Node parent;
        final Trials.@Nullable Drop drop;
        final float metres;
        int finestOffered = Integer.MAX_VALUE;

        Node(Position position, Area area, @Nullable Node parent, Trials.@Nullable Drop drop) {
            this.position = position;
            this.area = area;
            this.parent = parent;
            this.drop = drop;
            this.metres =
                    parent == null
                            ? 0
                            : parent.metres
                                    + parent.position.distanceTo(position)
                                    + (drop == null ? 0 : DROP_TOLL);
        }
    }

    /** Something to try from a point. */
    private sealed interface Move {
        /** Where it leads on the map, from that point. */
        Vector3 offset();
    }

    /**
     * Offering the strides from a new point, which must wait until the coarse search knows its
     * area.
     */
    private record Spread(Vector3 offset, int level) implements Move {}

    private record Step(Vector3 offset, int level) implements Move {}

    private record Hop(Vector3 offset, Vector3 direction) implements Move {}

    /**
     * The priority holds for one version of the coarse search; for a later one it can only be too
     * low.
     */
    private record Offer(Node from, Move move, double priority, int version) {}

    private final Trials trials;
    private final AreaMap map;
    private final CoarseSearch coarse;
    private final SearchBudget budget;
    private final Lattice lattice = new Lattice();
    private final Queue<Offer> offers =
            new PriorityQueue<>(Comparator.comparingDouble(Offer::priority));
    private final Map<Area, Integer> offersByArea = new HashMap<>();
    private @Nullable Node arrival;
    private @Nullable Node nearMiss;

    FineSearch(
            Trials trials, AreaMap map, CoarseSearch coarse, SearchBudget budget, Position start) {
        this.budget = budget;
        this.trials = trials;
        this.map = map;
        this.coarse = coarse;
        add(start, null, null, Lattice.TOP_LEVEL_OUTDOORS, 0);
    }

    boolean isOver() {
        return arrival != null || offers.isEmpty();
    }

    /** Whether it knows an end that will do if there is no better. */
    boolean hasNearMiss() {
        return nearMiss != null;
    }

    /**
     * The best way so far, as far as its first drop and with every corner; null if there is none.
     */
    @Nullable Route route() {
        var end = arrival != null ? arrival : nearMiss;
        if (end == null) {
            return null;
        }
        var corners = new ArrayList<Position>();
        Vector3 drop = null;
        for (var node = end; node.parent != null; node = node.parent) {
            if (node.drop != null) {
                corners.clear();
                drop = node.drop.velocity();
            }
            corners.add(node.drop != null ? node.drop.takeOff() : node.position);
        }
        return new Route(corners.reversed(), arrival != null && drop == null, drop);
    }

    void step() {
        var offer = offers.element();
        var from = offer.from();
        if (!coarse.knows(from.area)) {
            coarse.step();
            return;
        }
        offers.remove();
        if (offer.version() != coarse.version()) {
            offer(from, offer.move());
        } else {
            switch (offer.move()) {
                case Spread spread -> spread(from, spread.level());
                case Step step -> take(from, step, offer.priority());
                case Hop hop -> take(from, hop, offer.priority());
            }
        }
        if (offersByArea.merge(from.area, -1, Integer::sum) == 0) {
            coarse.searchedOut(from.area);
        }
    }

    private void spread(Node node, int level) {
        var position = node.position;
        double metresToGo = coarse.metresToGo(node.area, map.pointOf(position));
        budget.reached(metresToGo, coarse.version());
        float direct = trials.goal().distanceFrom(position);
        // What is near but a long way round is behind a wall, unless it can be reached across a
        // counter.
        if (direct <= trials.goal().slack() + Lattice.FINEST * 2
                || (direct <= HOMING_METRES + trials.goal().reach()
                        && Passage.withoutLastResorts(metresToGo) <= 2 * HOMING_METRES)) {
            homeIn(node);
        }
        offerLattice(
                node,
                Math.min(
                        level,
                        position.cell().isIndoors()
                                ? Lattice.TOP_LEVEL_INDOORS
                                : Lattice.TOP_LEVEL_OUTDOORS));
        var block = trials.source().block(position.cell().landblock());
        if (block != null) {
            Lattice.stridesToDoorways(block, position)
                    .forEach(stride -> offerStep(node, stride, Lattice.DOORWAY));
        }
    }

    private void homeIn(Node node) {
        var goal = trials.goal();
        var end = trials.homeIn(node.position);
        if (trials.arrives(end)) {
            arrival = node;
        } else if ((nearMiss == null
                        || goal.distanceFrom(end)
                                < goal.distanceFrom(nearMiss.position) - Lattice.FINEST)
                && trials.isAcceptable(end)) {
            nearMiss = new Node(end, node.area, node, null);
        }
    }

    private void take(Node from, Step step, double priority) {
        if (lattice.isVisited(from.position, step.offset(), step.level())) {
            return;
        }
        var end = trials.walk(from.position, step.offset());
        if (end.obstruction() == Obstruction.NONE) {
            if (lattice.visit(end.position(), step.level())) {
                add(
                        end.position(),
                        from,
                        null,
                        step.level() == Lattice.DOORWAY
                                ? Lattice.TOP_LEVEL_INDOORS
                                : step.level() + 1,
                        priority);
            }
            return;
        }
        if (end.obstruction() == Obstruction.BRINK
                && trials.mayDrop()
                && lattice.visit(end.position(), Lattice.BRINK)) {
            offer(
                    from,
                    new Hop(
                            Flat.of(from.position.offsetTo(end.position())),
                            step.offset().normalized()));
        }
        if (step.level() > (end.obstruction() == Obstruction.LAND ? LOWEST_LEVEL_AT_LAND : 0)) {
            offerLattice(from, step.level() - 1);
        }
    }

    private void take(Node from, Hop hop, double priority) {
        var drop = trials.drop(from.position, hop.offset(), hop.direction());
        if (drop != null) {
            add(drop.landing(), from, drop, Lattice.TOP_LEVEL_INDOORS, priority);
        }
    }

    private void add(
            Position position,
            @Nullable Node parent,
            Trials.@Nullable Drop drop,
            int level,
            double priority) {
        var area = map.areaOf(position);
        if (area != null) {
            coarse.entered(area);
            enqueue(
                    new Offer(
                            new Node(position, area, parent, drop),
                            new Spread(Vector3.ZERO, level),
                            priority,
                            -1));
        }
    }

    private void offerLattice(Node node, int level) {
        if (level < node.finestOffered) {
            node.finestOffered = level;
            Lattice.strides(node.position, level).forEach(stride -> offerStep(node, stride, level));
        }
    }

    private void offerStep(Node from, Vector3 stride, int level) {
        if (!lattice.isVisited(from.position, stride, level)) {
            offer(from, new Step(stride, level));
        }
    }

    private void offer(Node from, Move move) {
        double toGo = coarse.metresToGo(from.area, map.pointOf(from.position).plus(move.offset()));
        double gone = from.metres + move.offset().length() + (move instanceof Hop ? DROP_TOLL : 0);
        if (Double.isFinite(toGo)) {
            enqueue(new Offer(from, move, gone + EAGERNESS * toGo, coarse.version()));
        }
    }

    private void enqueue(Offer offer) {
        offers.add(offer);
        offersByArea.merge(offer.from().area, 1, Integer::sum);
    }
}
