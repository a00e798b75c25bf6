package org.ispar.client.movement;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.ispar.client.navigation.Goal;
import org.ispar.client.navigation.NoRoute;
import org.ispar.client.navigation.Route;
import org.ispar.client.navigation.RouteFinder;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.world.collision.CollisionCache;
import org.ispar.world.collision.Solid;

/**
 * Decides which objects a route must avoid. It is worked out in the background.
 *
 * @param target the object that the route leads to, if any
 * @param isOwn whether it is the player's own journey, which has time for a long search and may
 *     open doors
 * @param blockers doors and creatures that have stopped the journey before
 */
record RoutePolicy(
        CollisionCache geometry,
        Obstacles obstacles,
        ObjectGuid target,
        boolean isOwn,
        Set<ObjectGuid> blockers) {
    /** No server tells of anything further away. */
    private static final float IN_VIEW = 600;

    /**
     * A first try knows only the objects within this of the goal's distance. One that it misses
     * costs a new plan.
     */
    private static final float HASTY_DETOUR = 15;

    /**
     * A way round every creature if one is quickly found; else through them, since they may have
     * left by then.
     *
     * @throws NoRoute if there is neither
     */
    Route route(Position from, Goal goal, BooleanSupplier unwanted) {
        try {
            float metres = Math.min(goal.distanceFrom(from) + HASTY_DETOUR, IN_VIEW);
            var solids =
                    obstacles(
                            from, goal, metres, guid -> lasts(guid) || obstacles.isCreature(guid));
            return new RouteFinder(geometry, obstacles.collider(), RouteFinder.HASTY)
                    .find(from, goal, solids, unwanted);
        } catch (NoRoute _) {
            var finder =
                    new RouteFinder(
                            geometry,
                            obstacles.collider(),
                            isOwn ? RouteFinder.THOROUGH : RouteFinder.HASTY);
            return finder.find(from, goal, obstacles(from, goal, IN_VIEW, this::lasts), unwanted);
        }
    }

    private List<Solid> obstacles(
            Position from, Goal goal, float metres, Predicate<ObjectGuid> counts) {
        var solids = new ArrayList<>(obstacles.solidsNear(from, metres, counts));
        solids.addAll(obstacles.portalsBesides(goal));
        return solids;
    }

    private boolean lasts(ObjectGuid guid) {
        return blockers.contains(guid)
                || guid.equals(target)
                || !(obstacles.isCreature(guid) || (isOwn && obstacles.isClosedDoor(guid)));
    }
}
