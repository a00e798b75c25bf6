package org.ispar.window.panels.map;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.dat.Dats;
import org.ispar.dat.record.interior.EnvCell;
import org.ispar.dat.rooms.Rooms;
import org.ispar.window.panels.view.MapPoint;
import org.ispar.world.collision.Flat;

/**
 * The floors of one dungeon or building: of all the rooms that openings join to a given one. A
 * landblock may hold several. A plan equals only itself, so it is a cheap key.
 */
final class FloorPlan {
    private final Dats dats;
    private final LandblockId landblock;
    private final Set<CellId> rooms = new HashSet<>();
    private final List<FloorPolygon> floors = new ArrayList<>();
    private final Set<Integer> levelsWithExits = new HashSet<>();
    private final Levels levels;

    /** It reads the DAT files, so it blocks. Rooms that are missing or damaged are left out. */
    FloorPlan(Dats dats, CellId start) {
        this.dats = dats;
        this.landblock = start.landblock();
        var reader = new Rooms(dats);
        var exits = new ArrayList<FloorPolygon>();
        var next = new ArrayDeque<>(List.of(start));
        while (!next.isEmpty()) {
            var id = next.remove();
            var room = rooms.add(id) ? Dats.unlessDamaged(() -> reader.find(id)) : null;
            if (room == null) {
                continue;
            }
            var found = FloorReader.floorsOf(room);
            floors.addAll(found);
            for (var portal : room.cell().portals()) {
                if (portal.otherCell() == EnvCell.Portal.OUTDOORS) {
                    exits.addAll(found);
                } else {
                    next.add(landblock.cell(portal.otherCell()));
                }
            }
        }
        levels = Levels.of(floors);
        exits.forEach(floor -> levelsWithExits.add(levels.at(floor.bottom())));
    }

    Dats dats() {
        return dats;
    }

    LandblockId landblock() {
        return landblock;
    }

    List<FloorPolygon> floors() {
        return floors;
    }

    Levels levels() {
        return levels;
    }

    boolean has(CellId room) {
        return rooms.contains(room);
    }

    /** False for a dungeon that only a portal leads out of. */
    boolean opensOutdoors() {
        return !levelsWithExits.isEmpty();
    }

    boolean opensOutdoors(int level) {
        return levelsWithExits.contains(level);
    }

    /**
     * The spot of floor that the map of a level shows at a point, or within some metres of it. That
     * level's own floors go first, and then those of the nearest.
     */
    Optional<Position> spotAt(MapPoint point, int level, float metres) {
        var asked = point.in(landblock);
        Position best = null;
        double least = Double.POSITIVE_INFINITY;
        for (var floor : floors) {
            var spot = floor.nearest(asked, metres);
            if (spot == null) {
                continue;
            }
            double rank =
                    1e6 * levels.between(floor, level)
                            + 1e4 * Flat.of(spot).minus(asked).length() / metres
                            - spot.z() / 100;
            if (rank < least) {
                least = rank;
                best = new Position(floor.room(), inwards(spot, floor), Quaternion.IDENTITY);
            }
        }
        return Optional.ofNullable(best);
    }

    /** A hair's breadth from the floor's edge, where a point would be in two rooms or none. */
    private static Vector3 inwards(Vector3 spot, FloorPolygon floor) {
        var sum = floor.corners().stream().reduce(Vector3.ZERO, Vector3::plus);
        var way = sum.times(1.0 / floor.corners().size()).minus(spot);
        return spot.plus(way.times(0.02 / Math.max(way.length(), 0.02)));
    }
}
