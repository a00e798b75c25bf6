package org.ispar.world.collision;

import static org.ispar.core.identity.CellId.OUTDOOR_SIZE;
import static org.ispar.core.identity.CellId.PER_SIDE;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.jspecify.annotations.Nullable;

/** All that the DATs put in one landblock to walk on or into. */
public final class SolidLandblock {
    /** How far something may stick out of its landblock and still be felt. */
    static final float OVERHANG = 24;

    /**
     * Each outdoor cell lists the solids within this of it, so that one list serves any collider's
     * reach.
     */
    private static final float MARGIN = 4;

    /** What an empty landblock weighs, in shapes. */
    private static final int OWN_WEIGHT = 40;

    private final LandblockId id;
    private final @Nullable SolidTerrain terrain;
    private final List<List<Solid>> solidsByCell;
    private final Map<Integer, SolidRoom> rooms;
    private final List<RoomPortal> entrances;
    private final List<List<RoomPortal>> entrancesByCell;
    private final Set<Integer> joinedToOutdoors;
    private final int weight;

    SolidLandblock(
            LandblockId id,
            @Nullable SolidTerrain terrain,
            List<Solid> outdoors,
            Map<Integer, SolidRoom> rooms) {
        this.id = id;
        this.terrain = terrain;
        this.rooms = Map.copyOf(rooms);
        this.solidsByCell = byCell(outdoors, Solid::bounds);
        this.entrances =
                rooms.values().stream()
                        .flatMap(room -> room.portals().stream())
                        .filter(RoomPortal::leadsOutdoors)
                        .toList();
        this.entrancesByCell = byCell(entrances, entrance -> entrance.facet().bounds());
        this.joinedToOutdoors = roomsBehind(entrances, rooms);
        this.weight =
                OWN_WEIGHT
                        + outdoors.stream().mapToInt(Solid::size).sum()
                        + rooms.values().stream().mapToInt(SolidRoom::size).sum();
    }

    public LandblockId id() {
        return id;
    }

    /** Whether the DATs have this cell of the landblock. */
    public boolean has(CellId cell) {
        return cell.isOutdoors() ? terrain != null : rooms.containsKey(cell.index());
    }

    /** Whether a cell is part of a dungeon, from which no other landblock can be reached. */
    public boolean shutsIn(CellId cell) {
        return cell.isIndoors() && !joinedToOutdoors.contains(cell.index());
    }

    /** The height of the open land at a point; NaN if there is none. */
    public float groundHeight(float x, float y) {
        return terrain == null ? Float.NaN : terrain.heightAt(x, y);
    }

    /** Whether a place is in the deep sea. */
    public boolean isSea(CellId cell) {
        return cell.isOutdoors() && terrain != null && terrain.isSea();
    }

    /** The ways out of a room; or, outdoors, the entrances within some metres. */
    public List<Doorway> doorwaysNear(Position place, float metres) {
        var room = rooms.get(place.cell().index());
        var near = Box.at(place.origin()).grown(metres, metres, metres);
        var doorways = new ArrayList<Doorway>();
        for (var portal : room == null ? entrances : room.portals()) {
            var facet = portal.facet();
            if ((room != null || facet.bounds().meets(near))
                    && Math.abs(facet.normal().z()) < Shape.WALKABLE) {
                doorways.add(
                        new Doorway(
                                Flat.atHeight(facet.bounds().middle(), facet.bounds().bottom()),
                                Flat.of(facet.normal()).normalized()));
            }
        }
        return doorways;
    }

    /**
     * An upright portal, in the landblock's space.
     *
     * @param sill the middle of its lower edge
     * @param across the unit direction straight through it, one way or the other
     */
    public record Doorway(Vector3 sill, Vector3 across) {}

    @Nullable SolidTerrain terrain() {
        return terrain;
    }

    @Nullable SolidRoom room(int number) {
        return rooms.get(number);
    }

    List<RoomPortal> entrancesNear(Vector3 point) {
        return entrancesByCell.get(cellAt(point));
    }

    List<Solid> solidsNear(Vector3 point) {
        return solidsByCell.get(cellAt(point));
    }

    private int cellAt(Vector3 point) {
        return id.outdoorCellAt(point.x(), point.y()).index() - 1;
    }

    private static <T> List<List<T>> byCell(List<T> things, Function<T, Box> bounds) {
        return IntStream.range(0, PER_SIDE * PER_SIDE)
                .mapToObj(SolidLandblock::around)
                .map(box ->
                        List.copyOf(
                                things.stream()
                                        .filter(thing -> bounds.apply(thing).meets(box))
                                        .toList()))
                .toList();
    }

    int weight() {
        return weight;
    }

    private static Set<Integer> roomsBehind(
            List<RoomPortal> entrances, Map<Integer, SolidRoom> rooms) {
        var found = new HashSet<Integer>();
        var next = new ArrayDeque<>(entrances.stream().map(RoomPortal::from).toList());
        while (!next.isEmpty()) {
            int number = next.remove();
            var room = rooms.get(number);
            if (room != null && found.add(number)) {
                room.portals().forEach(portal -> next.add(portal.to()));
            }
        }
        return Set.copyOf(found);
    }

    private static Box around(int cell) {
        int column = cell / PER_SIDE;
        int row = cell % PER_SIDE;
        return new Box(
                edge(column) - MARGIN,
                edge(row) - MARGIN,
                -Float.MAX_VALUE,
                edge(column + 1) + MARGIN,
                edge(row + 1) + MARGIN,
                Float.MAX_VALUE);
    }

    /** The outer cells reach on over the landblock's edge. */
    private static float edge(int line) {
        return line * OUTDOOR_SIZE + (line == 0 ? -OVERHANG : line == PER_SIDE ? OVERHANG : 0);
    }
}
