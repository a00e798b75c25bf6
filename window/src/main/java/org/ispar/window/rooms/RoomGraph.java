package org.ispar.window.rooms;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.dat.record.interior.EnvCell;
import org.ispar.dat.record.land.LandBlockInfo;
import org.ispar.dat.rooms.Room;
import org.jspecify.annotations.Nullable;

/**
 * The rooms of one landblock, joined by their portals. A portal that makes no sense is left out.
 */
public final class RoomGraph {
    /** A way into a building, with the rooms that may be seen through it. */
    record Doorway(RoomOpening portal, List<RoomNode> listed) {}

    public final LandblockId landblock;
    final List<Doorway> doorways = new ArrayList<>();
    private final List<RoomNode> rooms = new ArrayList<>();
    private final Int2ObjectMap<RoomNode> byNumber = new Int2ObjectOpenHashMap<>();

    public RoomGraph(
            LandblockId landblock, List<Room> all, List<LandBlockInfo.Building> buildings) {
        this.landblock = landblock;
        for (var room : all) {
            var node = new RoomNode(this, room, rooms.size());
            rooms.add(node);
            byNumber.put(room.id().index(), node);
        }
        for (var node : rooms) {
            node.listed.addAll(numbered(node.room.id().index(), node.room.cell().visibleCells()));
            for (int i = 0; i < node.room.cell().portals().size(); i++) {
                addPortal(node, i);
            }
        }
        buildings.forEach(building -> building.portals().forEach(this::addDoorway));
    }

    public List<RoomNode> rooms() {
        return rooms;
    }

    /** For a cell of this landblock. */
    public @Nullable RoomNode find(CellId cell) {
        return byNumber.get(cell.index());
    }

    private void addPortal(RoomNode node, int index) {
        var portal = node.room.cell().portals().get(index);
        var shape = node.room.shape();
        var polygon = shape.polygons().find(portal.polygonId());
        var target = byNumber.get(portal.otherCell());
        if (polygon == null || (target == null && portal.otherCell() != EnvCell.Portal.OUTDOORS)) {
            return;
        }
        var corners =
                polygon.vertexIds().stream()
                        .map(shape.vertexArray().vertices()::find)
                        .filter(Objects::nonNull)
                        .map(vertex -> node.room.cell().frame().toOuter(vertex.origin()))
                        .toList();
        if (corners.size() >= 3) {
            node.portals.add(
                    new RoomOpening(
                            node,
                            index,
                            target,
                            corners,
                            (portal.flags() & EnvCell.Portal.OWN_CELL_IN_FRONT) != 0));
        }
    }

    /** A building's opening is the same polygon as the way out of the room behind it. */
    private void addDoorway(LandBlockInfo.Portal opening) {
        var node = byNumber.get(opening.otherCell());
        if (node == null) {
            return;
        }
        var listed = numbered(opening.otherCell(), opening.visibleCells());
        listed.forEach(seen -> seen.isSeenFromOutside = true);
        for (var portal : node.portals) {
            if (portal.target == null && portal.index == opening.otherPortal()) {
                doorways.add(new Doorway(portal, listed));
            }
        }
    }

    private List<RoomNode> numbered(int first, List<Integer> others) {
        return Stream.concat(Stream.of(first), others.stream())
                .map(number -> byNumber.get(number.intValue()))
                .filter(Objects::nonNull)
                .toList();
    }
}
