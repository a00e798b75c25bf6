package org.ispar.world.collision;

import static org.ispar.core.identity.CellId.OUTDOOR_SIZE;
import static org.ispar.core.identity.CellId.PER_SIDE;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.dat.record.interior.EnvCell;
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
    private final Set<Solid> shells;
    private final Map<Integer, SolidRoom> rooms;
    private final List<RoomPortal> entrances;
    private final List<List<RoomPortal>> entrancesByCell;
    private final Map<Integer, List<RoomPortal>> portalsInto;
    private final Set<Integer> joinedToOutdoors;
    private final Map<CellId, ObjectGuid> plots;
    private final int weight;

    SolidLandblock(
            LandblockId id,
            @Nullable SolidTerrain terrain,
            StaticReach reach,
            Map<CellId, ObjectGuid> plots) {
        var outdoors = reach.outdoors();
        var rooms = reach.rooms();
        this.shells = reach.shells();
        this.plots = Collections.unmodifiableMap(new TreeMap<>(plots));
        this.id = id;
        this.terrain = terrain;
        // In a fixed order, so that the same search finds the same way in every run.
        this.rooms = Collections.unmodifiableMap(new HashMap<>(rooms));
        this.solidsByCell = byCell(outdoors, Solid::bounds);
        this.entrances =
                rooms.values().stream()
                        .flatMap(room -> room.portals().stream())
                        .filter(RoomPortal::leadsOutdoors)
                        .toList();
        this.entrancesByCell = byCell(entrances, entrance -> entrance.facet().bounds());
        this.portalsInto =
                rooms.values().stream()
                        .flatMap(room -> room.portals().stream())
                        .collect(Collectors.groupingBy(RoomPortal::to));
        this.joinedToOutdoors = roomsBehind(entrances, rooms);
        this.weight =
                OWN_WEIGHT
                        + rooms.values().stream()
                                .mapToInt(room -> room.walls().size() + room.portals().size())
                                .sum()
                        + Stream.concat(
                                        outdoors.stream(),
                                        rooms.values().stream()
                                                .flatMap(room -> room.statics().stream()))
                                .distinct()
                                .mapToInt(Solid::size)
                                .sum();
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

    /** The ways out of a room. */
    public List<RoomPortal> portalsOutOf(CellId cell) {
        var room = rooms.get(cell.index());
        return room == null ? List.of() : room.portals();
    }

    /** The ways into a room from other rooms. A portal need not have one that leads back. */
    public List<RoomPortal> portalsInto(CellId cell) {
        return portalsInto.getOrDefault(cell.index(), List.of());
    }

    /** The ways out of its rooms into the open, which also lead in. */
    public List<RoomPortal> entrances() {
        return entrances;
    }

    /** The rooms, on any floor, that are within some metres of a point on the map. */
    public List<CellId> roomsAround(Vector3 point, float metres) {
        return rooms.values().stream()
                .filter(room -> room.bounds().mapDistanceTo(point) <= metres)
                .map(room -> room.room().id())
                .toList();
    }

    /** The rooms, on any floor, that lie over or under a point on the map. */
    public List<CellId> roomsOver(Vector3 point) {
        return rooms.values().stream()
                .filter(room -> room.isOver(point))
                .map(room -> room.room().id())
                .toList();
    }

    /** Whether a room holds a body whose feet are at a point. */
    public boolean holds(CellId cell, Vector3 feet, Collider collider) {
        var room = rooms.get(cell.index());
        return room != null && room.room().holds(collider.lowCentre(feet));
    }

    /**
     * A position in this landblock, with the cell that it is really in. Some of the game's
     * destinations name the wrong room: the right one is among those that it sees, or is the open
     * land if it sees that.
     */
    public Position located(Position place, Collider collider) {
        var named = rooms.get(place.cell().index());
        if (named == null || holds(place.cell(), place.origin(), collider)) {
            return place;
        }
        var cell = named.room().cell();
        for (int seen : cell.visibleCells()) {
            if (holds(id.cell(seen), place.origin(), collider)) {
                return new Position(id.cell(seen), place.origin(), place.rotation());
            }
        }
        return cell.isSeenOutside() && terrain != null
                ? new Position(id.cell(1), place.origin(), place.rotation()).movedBy(Vector3.ZERO)
                : place;
    }

    /** The house that says who may enter a cell, if any does. */
    @Nullable ObjectGuid houseAt(CellId cell) {
        var room = rooms.get(cell.index());
        return room == null ? plots.get(cell) : room.room().cell().restriction();
    }

    /** The outdoor cells that belong to houses. */
    Set<CellId> plots() {
        return plots.keySet();
    }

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

    /** Whether one of another landblock's outdoor solids reaches in through a doorway to a room. */
    boolean isReached(int room, SolidLandblock other, Solid solid) {
        var box = solid.bounds().movedBy(Flat.between(id, other.id));
        return !other.shells.contains(solid)
                && StaticReach.cellsReached(box, EnvCell.Portal.OUTDOORS, rooms, entrances)
                        .contains(room);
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
