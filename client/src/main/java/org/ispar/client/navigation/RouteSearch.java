package org.ispar.client.navigation;

import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.world.collision.BarredGround;
import org.ispar.world.collision.CollisionCache;
import org.ispar.world.collision.CollisionSource;
import org.ispar.world.collision.Solid;
import org.ispar.world.collision.SolidLandblock;
import org.ispar.world.collision.Walker;
import org.jspecify.annotations.Nullable;

/**
 * One search for a route, which avoids the DATs' obstacles and some others. It may take seconds and
 * read from the disk, so it never runs on the loop; and it works in short slices, so that it shares
 * a thread with other sessions' work.
 */
public final class RouteSearch {
    /**
     * The effort that searches about a hundred rooms to their last corners; see {@link
     * Trials#effort}.
     */
    public static final int THOROUGH = 200_000;

    /** Enough to get round a building. */
    public static final int HASTY = 15_000;

    /** A few milliseconds. */
    static final int SLICE = 200;

    /** The effort of a step that walks nothing. */
    private static final double BOOKKEEPING = 0.1;

    /** Routes keep this clear of everything, so that following one never grazes a corner. */
    private static final float CLEARANCE = 0.04f;

    private static final String BARRED =
            "it is behind the barrier of a house that you may not enter";

    private final CollisionCache geometry;
    private final Position from;
    private final LocatedGoal located;
    private final Trials trials;
    private final SearchBudget budget;
    private @Nullable Searches searches;
    private @Nullable Straightening straightening;
    private int steps;

    private record Searches(CoarseSearch coarse, FineSearch fine) {}

    /**
     * Prepares a search.
     *
     * @param allowance {@link #THOROUGH} or {@link #HASTY}
     * @throws NoRoute if the goal is plainly out of reach
     */
    public RouteSearch(
            CollisionCache geometry,
            Traveller traveller,
            Position from,
            Goal goal,
            List<Solid> obstacles,
            int allowance) {
        this.geometry = geometry;
        this.from = from;
        this.budget = new SearchBudget(allowance);
        this.located = LocatedGoal.of(geometry, traveller.collider(), from, goal);
        // A search asks for the same few landblocks a million times.
        var blocks = new HashMap<LandblockId, SolidLandblock>();
        var walker =
                new Walker(
                        new BarredGround(
                                id -> blocks.computeIfAbsent(id, geometry::block),
                                traveller.barredBy()),
                        traveller.collider().widened(CLEARANCE),
                        obstacles);
        this.trials = new Trials(walker, traveller.hopSpeed(), located.goal());
        if (isOutOfReach(walker.source())) {
            throw new NoRoute(BARRED);
        }
    }

    /**
     * Works for one slice, and gives the route; or null if it must be called again.
     *
     * @throws NoRoute if it finds none
     */
    public @Nullable Route advance() {
        for (double end = effort() + SLICE; effort() < end; ) {
            var route = step();
            if (route != null) {
                var goal = located.goal();
                return goal.kind() == Goal.Kind.OBJECT || !route.homesIn()
                        ? route
                        : route.endingAt(goal.place());
            }
        }
        return null;
    }

    private @Nullable Route step() {
        if (straightening != null) {
            return straightening.step();
        }
        if (searches != null) {
            search(searches);
            return null;
        }
        if (trials.canHomeIn(from)) {
            return Route.STRAIGHT;
        }
        var map =
                new AreaMap(
                        geometry,
                        trials.collider(),
                        from.cell().landblock(),
                        located.goal().place().cell().landblock());
        var coarse = new CoarseSearch(map, from, located);
        searches = new Searches(coarse, new FineSearch(trials, map, coarse, budget, from));
        return null;
    }

    private void search(Searches both) {
        var fine = both.fine();
        boolean isSpent = budget.isSpent(fine.hasNearMiss());
        if (!fine.isOver() && !isSpent) {
            double before = effort();
            fine.step();
            steps++;
            budget.spend(effort() - before);
            return;
        }
        var rough = fine.route();
        if (rough == null) {
            if (isGoalBarred(trials.source())) {
                throw new NoRoute(BARRED);
            }
            throw new NoRoute(
                    isSpent || both.coarse().isFull()
                            ? "no way was found. If there is a long one, go by way of a nearer place"
                            : LocatedGoal.whyCutOff(
                                    geometry, from.cell(), located.goal().place().cell()));
        }
        straightening = new Straightening(trials, from, rough);
    }

    private boolean isGoalBarred(CollisionSource ground) {
        return ground.bars(located.goal().place().cell()) && !ground.bars(from.cell());
    }

    /** What stands just behind a barrier, as sale markers do, is within reach from outside. */
    private boolean isOutOfReach(CollisionSource ground) {
        var goal = located.goal();
        float metres = goal.kind() == Goal.Kind.OBJECT ? goal.slack() : 0;
        return isGoalBarred(ground)
                && Stream.of(-metres, metres)
                        .flatMap(
                                step -> Stream.of(new Vector3(step, 0, 0), new Vector3(0, step, 0)))
                        .allMatch(offset -> ground.bars(goal.place().movedBy(offset).cell()));
    }

    private double effort() {
        return trials.effort() + BOOKKEEPING * steps;
    }
}
