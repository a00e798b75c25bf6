package org.ispar.client.movement;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.ispar.client.navigation.Goal;
import org.ispar.client.navigation.NoRoute;
import org.ispar.client.navigation.Route;
import org.ispar.client.navigation.RouteFinder;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.world.collision.Geometry;
import org.ispar.world.collision.Solid;

/**
 * Decides which objects a route must avoid. It is worked out in the background.
 *
 * @param target the object that the route leads to, if any
 * @param isOwn whether it is the player's own journey, which has time for a long search and may
 *     open doors
 * @param blockers doors and creatures that have stopped the journey before
 */
record Plan(
        Geometry geometry,
        Scene scene,
        ObjectGuid target,
        boolean isOwn,
        Set<ObjectGuid> blockers) {
    /** No server tells of anything further away. */
    private static final float IN_VIEW = 600;

    /**
     * A way round every creature if one is quickly found; else through them, since they may have
     * left by then.
     *
     * @throws NoRoute if there is neither
     */
    Route route(Position from, Goal goal, BooleanSupplier unwanted) {
        var lasting = new ArrayList<>(scene.portalsBesides(goal));
        lasting.addAll(scene.solidsNear(from, IN_VIEW, this::lasts));
        var all = new ArrayList<>(lasting);
        all.addAll(scene.solidsNear(from, IN_VIEW, guid -> scene.isCreature(guid) && !lasts(guid)));
        try {
            return find(from, goal, all, RouteFinder.HASTY, unwanted);
        } catch (NoRoute _) {
            return find(
                    from,
                    goal,
                    lasting,
                    isOwn ? RouteFinder.THOROUGH : RouteFinder.HASTY,
                    unwanted);
        }
    }

    private Route find(
            Position from, Goal goal, List<Solid> obstacles, int tries, BooleanSupplier unwanted) {
        return new RouteFinder(geometry, scene.figure(), tries)
                .find(from, goal, obstacles, unwanted);
    }

    private boolean lasts(ObjectGuid guid) {
        return blockers.contains(guid)
                || guid.equals(target)
                || !(scene.isCreature(guid) || (isOwn && scene.isClosedDoor(guid)));
    }
}
