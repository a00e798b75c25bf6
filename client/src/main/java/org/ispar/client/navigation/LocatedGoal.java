package org.ispar.client.navigation;

import java.util.List;
import java.util.stream.Stream;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.world.collision.Collider;
import org.ispar.world.collision.CollisionCache;
import org.ispar.world.collision.Flat;
import org.ispar.world.collision.SolidLandblock;
import org.ispar.world.collision.Walker;

/**
 * A goal as the DATs make sense of it, for someone who starts at a certain place.
 *
 * @param rooms those in which it may be reached; none if it is in the open
 */
record LocatedGoal(Goal goal, List<CellId> rooms) {
    /**
     * Finds where a goal is.
     *
     * @throws NoRoute if it is nowhere, or in another world
     */
    static LocatedGoal of(CollisionCache geometry, Collider collider, Position from, Goal asked) {
        var home = geometry.block(from.cell().landblock());
        if (asked.kind() == Goal.Kind.MAP_POINT && from.cell().isIndoors()) {
            var point = pointIn(home.id(), asked.place());
            var rooms = home.roomsOver(point);
            rooms =
                    rooms.isEmpty() && home.shutsIn(from.cell())
                            ? home.roomsAround(point, asked.slack())
                            : rooms;
            if (!rooms.isEmpty()) {
                return new LocatedGoal(
                        asked.at(new Position(rooms.getFirst(), point, Quaternion.IDENTITY)),
                        rooms);
            }
        }
        var place =
                asked.kind() == Goal.Kind.MAP_POINT
                        ? asked.place()
                        : inItsRoom(geometry, collider, from, asked);
        requireSameWorld(geometry, from, place.cell());
        if (place.cell().isIndoors()) {
            return new LocatedGoal(asked.at(place), List.of(place.cell()));
        }
        return new LocatedGoal(
                asked.at(
                        asked.kind() == Goal.Kind.OBJECT
                                ? place
                                : grounded(geometry, collider, place)),
                List.of());
    }

    /** Why no chain of rooms and land leads there, as the end of a sentence. */
    static String whyCutOff(CollisionCache geometry, CellId from, CellId to) {
        boolean startsInDungeon = isInDungeon(geometry, from);
        if (startsInDungeon
                && (!isInDungeon(geometry, to) || !to.landblock().equals(from.landblock()))) {
            return "only a portal or a recall leads out of this dungeon";
        }
        return !startsInDungeon && isInDungeon(geometry, to)
                ? "it is in a dungeon, to which only a portal leads"
                : "no way leads there";
    }

    /**
     * A mover's cell may be out of date, and a place that was made from coordinates names none. A
     * dungeon's rooms lie far outside its landblock's square, so the landblock under such a place
     * says nothing.
     */
    private static Position inItsRoom(
            CollisionCache geometry, Collider collider, Position from, Goal asked) {
        var named = geometry.block(asked.place().cell().landblock());
        var place = named.located(asked.place(), collider);
        if (place.cell().isIndoors()) {
            return named.holds(place.cell(), place.origin(), collider) || !named.has(place.cell())
                    ? place
                    : roomHolding(named, place, collider).findFirst().orElse(place);
        }
        if (asked.kind() == Goal.Kind.OBJECT) {
            return place;
        }
        var nearby =
                from.cell().isIndoors()
                        ? roomHolding(geometry.block(from.cell().landblock()), place, collider)
                        : Stream.<Position>empty();
        return Stream.concat(
                        nearby,
                        roomHolding(named, place, collider)
                                .filter(room -> !named.shutsIn(room.cell())))
                .findFirst()
                .orElse(place);
    }

    private static Stream<Position> roomHolding(
            SolidLandblock block, Position place, Collider collider) {
        var point = pointIn(block.id(), place);
        return block.roomsAround(point, 0).stream()
                .filter(room -> block.holds(room, point, collider))
                .map(room -> new Position(room, point, place.rotation()));
    }

    private static void requireSameWorld(CollisionCache geometry, Position from, CellId to) {
        var block = geometry.block(to.landblock());
        boolean startsInDungeon = isInDungeon(geometry, from.cell());
        if (startsInDungeon
                ? to.isOutdoors() || !to.landblock().equals(from.cell().landblock())
                : block.has(to) && block.shutsIn(to)) {
            throw new NoRoute(whyCutOff(geometry, from.cell(), to));
        }
        if (!block.has(to)) {
            throw new NoRoute(
                    "the DAT files have no " + (to.isOutdoors() ? "land there" : "room " + to));
        }
        if (block.isSea(to)) {
            throw new NoRoute("it is in the deep sea");
        }
    }

    /** An outdoor spot under the land, or in the air, means the land there. */
    private static Position grounded(CollisionCache geometry, Collider collider, Position place) {
        var origin = place.origin();
        float ground =
                geometry.block(place.cell().landblock()).groundHeight(origin.x(), origin.y());
        boolean stands =
                origin.z() >= ground
                        && new Walker(geometry, collider, List.of()).isSupported(place);
        return stands
                ? place
                : new Position(
                        place.cell(),
                        new Vector3(origin.x(), origin.y(), ground),
                        place.rotation());
    }

    private static boolean isInDungeon(CollisionCache geometry, CellId cell) {
        return geometry.block(cell.landblock()).shutsIn(cell);
    }

    private static Vector3 pointIn(LandblockId landblock, Position place) {
        return place.origin().plus(Flat.between(landblock, place.cell().landblock()));
    }
}
