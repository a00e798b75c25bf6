package org.ispar.client.navigation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.world.collision.Flat;

/**
 * How far the goal is from each passage. It is A* from the goal towards the start, which goes on
 * only when an area that it doesn't know yet is asked for. It believes in every passage until the
 * fine search has failed to get through.
 */
final class CoarseSearch {
    /** About 15 square kilometres of land; the largest dungeon has a tenth as many. */
    static final int MAX_PASSAGES = 150_000;

    /** The land's edges zigzag, so the straight line alone would have it search a wide belt. */
    private static final double EAGERNESS = 1.1;

    /** Above ground, a way is at most this many times the straight line, and these metres more. */
    private static final float DETOUR_FACTOR = 3;

    private static final float DETOUR_METRES = 1000;

    /** A passage, with the metres from it to the goal by the best way so far. */
    private static final class Label {
        final Passage passage;
        double metres = Double.POSITIVE_INFINITY;
        boolean isFinal;

        Label(Passage passage) {
            this.passage = passage;
        }
    }

    private record Queued(Label label, double priority) {}

    private final AreaMap map;
    private final Vector3 start;
    private final Vector3 end;
    private final boolean isAtAnyHeight;
    private final Set<Area> goalAreas;
    private final float longestMetres;
    private final Queue<Queued> queue =
            new PriorityQueue<>(Comparator.comparingDouble(Queued::priority));
    private final Map<Area, List<Label>> waysIn = new HashMap<>();
    private final Map<Area, List<Label>> waysOut = new HashMap<>();
    private final Set<Area> known = new HashSet<>();
    private final Set<Area> entered = new HashSet<>();
    private final Set<Area> searchedOut = new HashSet<>();
    private int passages;
    private int version;

    CoarseSearch(AreaMap map, Position from, LocatedGoal located) {
        var goal = located.goal();
        this.map = map;
        this.start = map.pointOf(from);
        this.end = map.pointOf(goal.place());
        this.isAtAnyHeight = goal.kind() == Goal.Kind.MAP_POINT;
        this.goalAreas =
                (located.rooms().isEmpty()
                                ? Stream.ofNullable(map.areaOf(goal.place()))
                                : located.rooms().stream().map(Area::room))
                        .collect(Collectors.toCollection(LinkedHashSet::new));
        this.longestMetres = DETOUR_FACTOR * Flat.length(end.minus(start)) + DETOUR_METRES;
        restart();
    }

    /** Changes whenever distances that it gave may have grown. */
    int version() {
        return version;
    }

    /** Whether {@link #metresToGo} can answer for an area; until then, call {@link #step}. */
    boolean knows(Area area) {
        return known.contains(area) || queue.isEmpty() || isFull();
    }

    /** Whether it stopped at its bound, and not for lack of ways. */
    boolean isFull() {
        return passages > MAX_PASSAGES;
    }

    void step() {
        var label = queue.remove().label();
        if (!label.isFinal) {
            label.isFinal = true;
            known.add(label.passage.from());
            for (var before : labelsInto(label.passage.from())) {
                offer(
                        before,
                        label.metres
                                + before.passage.point().minus(label.passage.point()).length());
            }
        }
    }

    /** The estimate from a point in an area, or a stride beyond it; infinite if no way leads on. */
    double metresToGo(Area area, Vector3 point) {
        double least = goalAreas.contains(area) ? directFrom(point) : Double.POSITIVE_INFINITY;
        for (var label : waysOut.getOrDefault(area, List.of())) {
            least = Math.min(least, label.metres + label.passage.metresFrom(point));
        }
        return least;
    }

    /** The fine search has set foot in an area. */
    void entered(Area area) {
        entered.add(area);
    }

    /**
     * The fine search has nothing left to try in an area, so whatever it has not got through from
     * there is in doubt.
     */
    void searchedOut(Area area) {
        if (!searchedOut.add(area) || goalAreas.contains(area)) {
            return;
        }
        var best =
                waysOut.getOrDefault(area, List.of()).stream()
                        .min(Comparator.comparingDouble(label -> label.metres));
        if (best.isPresent() && !entered.contains(best.get().passage.to())) {
            restart();
        }
    }

    private void restart() {
        version++;
        queue.clear();
        known.clear();
        for (var labels : waysIn.values()) {
            for (var label : labels) {
                label.metres = Double.POSITIVE_INFINITY;
                label.isFinal = false;
            }
        }
        for (var area : goalAreas) {
            known.add(area);
            labelsInto(area).forEach(label -> offer(label, directFrom(label.passage.point())));
        }
    }

    private void offer(Label label, double metresBeyond) {
        var passage = label.passage;
        boolean isInDoubt = searchedOut.contains(passage.from()) && !entered.contains(passage.to());
        double metres = metresBeyond + (isInDoubt ? Passage.LAST_RESORT : passage.toll());
        float fromStart = Flat.length(passage.point().minus(start));
        boolean isTooFar =
                passage.from().cell().isOutdoors()
                        && fromStart + Flat.length(end.minus(passage.point())) > longestMetres;
        if (!label.isFinal && metres < label.metres && !isTooFar) {
            label.metres = metres;
            queue.add(new Queued(label, metres + EAGERNESS * fromStart));
        }
    }

    private List<Label> labelsInto(Area area) {
        return waysIn.computeIfAbsent(
                area,
                _ -> {
                    var labels = map.passagesInto(area).stream().map(Label::new).toList();
                    labels.forEach(label ->
                            waysOut.computeIfAbsent(label.passage.from(), _ -> new ArrayList<>())
                                    .add(label));
                    passages += labels.size();
                    return labels;
                });
    }

    private double directFrom(Vector3 point) {
        var way = end.minus(point);
        return isAtAnyHeight ? Flat.length(way) : way.length();
    }
}
