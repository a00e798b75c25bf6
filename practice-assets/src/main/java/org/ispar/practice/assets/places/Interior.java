package org.ispar.practice.assets.places;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Quaternion;
import org.ispar.dat.record.geometry.StaticObject;
import org.ispar.dat.record.interior.EnvCell;
import org.ispar.dat.record.interior.Environment;
import org.ispar.practice.assets.archive.HashTables;
import org.ispar.practice.assets.archive.IdRange;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.catalogue.DungeonRoom;

/** Rooms that belong together, each visible from all the others: one house, or the dungeon. */
final class Interior {
    /** The flags of every portal, on a cell or a building. */
    static final int PORTAL_FLAGS = EnvCell.Portal.EXACT_MATCH | EnvCell.Portal.OWN_CELL_IN_FRONT;

    private final List<RoomShape> chambers;
    private final boolean seenOutside;

    /** A room whose cell is {@link EnvCell.Portal#OUTDOORS} only marks where the way out is. */
    Interior(List<DungeonRoom> rooms, Function<DungeonRoom, RoomShape.Finish> finish) {
        chambers =
                rooms.stream()
                        .filter(room -> room.cell().isIndoors())
                        .map(room -> new RoomShape(room, rooms, finish.apply(room)))
                        .toList();
        seenOutside = chambers.size() < rooms.size();
    }

    /** The low 16 bits of each cell's id. */
    List<Integer> cells() {
        return chambers.stream().map(chamber -> chamber.room().cell().index()).toList();
    }

    /** Which of a room's portals leads to another; 0, a building's only portal, from outdoors. */
    int portal(DungeonRoom from, DungeonRoom to) {
        return chambers.stream()
                .filter(chamber -> chamber.room().equals(from))
                .mapToInt(chamber -> chamber.neighbours().indexOf(to))
                .findFirst()
                .orElse(0);
    }

    /** Adds the cells. The frame puts both the rooms and their furniture into the landblock. */
    void addTo(RecordSet records, Frame frame, Layout furniture) {
        var environment =
                records.add(
                        IdRange.ENVIRONMENT,
                        id ->
                                new Environment(
                                        id,
                                        HashTables.numbered(
                                                chambers.stream().map(RoomShape::shape).toList())));
        for (var chamber : chambers) {
            var room = chamber.room();
            var portals = new ArrayList<EnvCell.Portal>();
            for (var other : chamber.neighbours()) {
                portals.add(
                        new EnvCell.Portal(
                                PORTAL_FLAGS,
                                portals.size(),
                                other.cell().index(),
                                portal(other, room)));
            }
            var visible = cells().stream().filter(cell -> cell != room.cell().index()).toList();
            var objects =
                    furniture.objects().stream()
                            .filter(object ->
                                    room.covers(
                                            object.frame().origin().x(),
                                            object.frame().origin().y()))
                            .map(object ->
                                    new StaticObject(object.model(), frame.toOuter(object.frame())))
                            .toList();
            var placed = frame.toOuter(new Frame(chamber.origin(), Quaternion.IDENTITY));
            records.addCell(
                    room.cell(),
                    id ->
                            new EnvCell(
                                    id,
                                    seenOutside,
                                    chamber.surfaces(),
                                    environment,
                                    chambers.indexOf(chamber),
                                    placed,
                                    portals,
                                    visible,
                                    objects));
        }
    }
}
