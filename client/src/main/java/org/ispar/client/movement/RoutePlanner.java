package org.ispar.client.movement;

import java.util.ArrayList;
import java.util.Set;
import java.util.function.Supplier;
import org.ispar.client.navigation.Goal;
import org.ispar.client.navigation.NoRoute;
import org.ispar.client.navigation.Route;
import org.ispar.client.navigation.RouteSearch;
import org.ispar.client.navigation.Traveller;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.world.collision.CollisionCache;
import org.ispar.world.collision.SolidLandblock;
import org.jspecify.annotations.Nullable;

/**
 * Plans one route, and decides which objects it must avoid: every creature if such a way is quickly
 * found; else it leads through them, since they may have left by then. It works in the background.
 */
final class RoutePlanner {
    /** No server tells of anything further away. */
    private static final float IN_VIEW = 600;

    /**
     * A first try knows only the objects within this of the goal's distance. One that it misses
     * costs a new plan.
     */
    private static final float HASTY_DETOUR = 15;

    /**
     * What a route is planned for.
     *
     * @param target the object that it leads to, if any
     * @param blockers doors and creatures that have stopped the journey before
     */
    record Wish(Position from, Goal goal, ObjectGuid target, Gait gait, Set<ObjectGuid> blockers) {}

    private final CollisionCache geometry;
    private final Obstacles obstacles;
    private final Wish wish;
    private final Supplier<@Nullable SolidLandblock> goalBlock;
    private @Nullable RouteSearch search;
    private boolean avoidsCreatures = true;

    RoutePlanner(CollisionCache geometry, Obstacles obstacles, Wish wish) {
        this.geometry = geometry;
        this.obstacles = obstacles;
        this.wish = wish;
        this.goalBlock = geometry.blockInSlices(wish.goal().place().cell().landblock());
    }

    /**
     * Works for one slice, and gives the route; or null if it must be called again.
     *
     * @throws NoRoute if there is none
     */
    @Nullable Route advance() {
        try {
            if (search == null) {
                // A search would read it in one go, and it may be a large dungeon.
                if (goalBlock.get() == null) {
                    return null;
                }
                search = newSearch();
            }
            return search.advance();
        } catch (NoRoute failure) {
            if (!avoidsCreatures) {
                throw failure;
            }
            avoidsCreatures = false;
            search = null;
            return null;
        }
    }

    private RouteSearch newSearch() {
        var goal = wish.goal();
        float metres =
                avoidsCreatures
                        ? Math.min(goal.distanceFrom(wish.from()) + HASTY_DETOUR, IN_VIEW)
                        : IN_VIEW;
        var solids = new ArrayList<>(obstacles.solidsNear(wish.from(), metres, this::mustAvoid));
        solids.addAll(obstacles.portalsNear(wish.from(), IN_VIEW, goal));
        // The server soon gives up its order, so that has no time for a long search.
        int allowance =
                avoidsCreatures || wish.gait().isOrdered()
                        ? RouteSearch.HASTY
                        : RouteSearch.THOROUGH;
        return new RouteSearch(geometry, traveller(), wish.from(), goal, solids, allowance);
    }

    private Traveller traveller() {
        var gait = wish.gait();
        var player = obstacles.world().player();
        var collider = obstacles.collider().atSpeed(gait.metresASecond(obstacles.speeds()));
        return new Traveller(
                collider,
                gait.isOrdered() || Jumps.isTooLaden(player) ? 0 : Jumps.upwardSpeed(player, 0),
                obstacles::isBarredBy);
    }

    private boolean mustAvoid(ObjectGuid guid) {
        if (wish.blockers().contains(guid) || guid.equals(wish.target())) {
            return true;
        }
        return obstacles.isCreature(guid)
                ? avoidsCreatures
                : wish.gait().isOrdered() || !obstacles.isClosedDoor(guid);
    }
}
