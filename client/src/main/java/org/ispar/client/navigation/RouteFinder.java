package org.ispar.client.navigation;

import java.util.HashMap;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.world.collision.Collider;
import org.ispar.world.collision.CollisionCache;
import org.ispar.world.collision.Solid;
import org.ispar.world.collision.SolidLandblock;
import org.ispar.world.collision.Walker;

/**
 * Finds routes for one collider. It may take seconds and read from the disk, so it never runs on
 * the loop.
 *
 * @param tries the most strides that one search walks
 */
public record RouteFinder(CollisionCache geometry, Collider collider, int tries) {
    /** Enough to search a dungeon of several hundred rooms to its last corner. */
    public static final int THOROUGH = 150_000;

    /** Enough to get round a building. */
    public static final int HASTY = 5_000;

    /** Strides are long there, and a search for a sealed place has no walls to end it. */
    private static final int MOST_TRIES_ABOVE_GROUND = 50_000;

    /** Routes keep this clear of everything, so that following one never grazes a corner. */
    private static final float CLEARANCE = 0.04f;

    /** Above ground, a way is at most this many times the straight line, and these metres more. */
    private static final float DETOUR_FACTOR = 3;

    private static final float DETOUR_METRES = 400;

    /**
     * A route that avoids the DATs' obstacles and some others.
     *
     * @param unwanted asked now and then, so that a search that nobody waits for ends
     * @throws NoRoute if it finds none
     */
    public Route find(Position from, Goal asked, List<Solid> obstacles, BooleanSupplier unwanted) {
        // A search asks for the same few blocks a million times.
        var blocks = new HashMap<LandblockId, SolidLandblock>();
        var walker =
                new Walker(
                        id -> blocks.computeIfAbsent(id, geometry::block),
                        collider.widened(CLEARANCE),
                        obstacles);
        boolean inDungeon = geometry.block(from.cell().landblock()).shutsIn(from.cell());
        boolean isInThisDungeon = inDungeon && asked.kind() == Goal.Kind.MAP_POINT;
        if (!isInThisDungeon) {
            requireSameWorld(from, inDungeon, asked.place());
        }
        // A dungeon's rooms lie far outside its landblock's square, so the landblock under the
        // point says nothing.
        var goal = isInThisDungeon ? asked : grounded(asked);
        float longest =
                inDungeon
                        ? Float.POSITIVE_INFINITY
                        : DETOUR_FACTOR * goal.distanceFrom(from) + DETOUR_METRES;
        var route =
                new LatticeSearch(
                                new Strides(walker, goal),
                                inDungeon,
                                longest,
                                inDungeon ? tries : Math.min(tries, MOST_TRIES_ABOVE_GROUND))
                        .from(from, unwanted);
        return goal.kind() == Goal.Kind.OBJECT || !route.homesIn()
                ? route
                : route.endingAt(goal.place());
    }

    private void requireSameWorld(Position from, boolean inDungeon, Position to) {
        var cell = to.cell();
        var block = geometry.block(cell.landblock());
        if (!block.has(cell)) {
            throw new NoRoute(
                    "the DAT files have no " + (cell.isOutdoors() ? "land there" : "room " + cell));
        }
        if (block.isSea(cell)) {
            throw new NoRoute("it is in the deep sea");
        }
        if (inDungeon != block.shutsIn(cell)
                || (inDungeon && !cell.landblock().equals(from.cell().landblock()))) {
            throw new NoRoute(
                    inDungeon
                            ? "only a portal or a recall leads out of this dungeon"
                            : "it is in a dungeon, to which only a portal leads");
        }
    }

    /** An outdoor spot under the land, or in the air, means the land there. */
    private Goal grounded(Goal goal) {
        var place = goal.place();
        if (goal.kind() == Goal.Kind.OBJECT || place.cell().isIndoors()) {
            return goal;
        }
        var origin = place.origin();
        float ground =
                geometry.block(place.cell().landblock()).groundHeight(origin.x(), origin.y());
        boolean stands =
                origin.z() >= ground
                        && new Walker(geometry, collider, List.of()).isSupported(place);
        return stands
                ? goal
                : goal.at(
                        new Position(
                                place.cell(),
                                new Vector3(origin.x(), origin.y(), ground),
                                place.rotation()));
    }
}
