package org.ispar.testdats;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Frame;
import org.ispar.dat.record.geometry.StaticObject;
import org.ispar.dat.record.interior.EnvCell;
import org.ispar.dat.record.interior.Environment;
import org.ispar.dat.record.land.LandBlockInfo;
import org.ispar.practice.assets.archive.HashTables;
import org.ispar.practice.assets.archive.IdRange;
import org.ispar.practice.assets.archive.MeshRecords;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.paint.Paint;
import org.ispar.practice.assets.shape.Mesh;
import org.ispar.practice.assets.shape.Solids;
import org.jspecify.annotations.Nullable;

/** The rooms of one landblock: boxes 6 m high, each of which lists all the others as visible. */
final class BoxRooms {
    private static final float HEIGHT = 6;
    private static final int FIRST = 0x100;
    private static final int FLAGS = EnvCell.Portal.EXACT_MATCH | EnvCell.Portal.OWN_CELL_IN_FRONT;

    /** An opening in the middle of a wall; sides count from north, against the clock. */
    private record Doorway(int side, float width, float height, @Nullable Box other) {}

    /** One room, around the middle of its floor. */
    static final class Box {
        final CellId cell;
        private final Frame frame;
        private final float width;
        private final float depth;
        private final Paint paint;
        private final List<Doorway> doorways = new ArrayList<>();
        private final List<StaticObject> objects = new ArrayList<>();

        private Box(CellId cell, Frame frame, float width, float depth, Paint paint) {
            this.cell = cell;
            this.frame = frame;
            this.width = width;
            this.depth = depth;
            this.paint = paint;
        }

        void put(DataId model, double x, double y) {
            objects.add(new StaticObject(model, frame.toOuter(Drafts.frame(x, y, 0, 0))));
        }

        /** Opens one side, and the facing side of another room. */
        void join(int side, Box other, float doorWidth, float doorHeight) {
            doorways.add(new Doorway(side, doorWidth, doorHeight, other));
            other.doorways.add(new Doorway((side + 2) % 4, doorWidth, doorHeight, this));
        }

        private boolean leadsOut() {
            return doorways.stream().anyMatch(doorway -> doorway.other == null);
        }

        private Mesh onSide(int side, double left, double right, double bottom, double top) {
            return left == right || bottom == top
                    ? Mesh.EMPTY
                    : Drafts.panel(side % 2 == 0 ? paint : paint.dark(), left, right, bottom, top)
                            .at(0, (side % 2 == 0 ? depth : width) / 2, 0)
                            .yawed(90 * side);
        }

        private Mesh wall(int side) {
            float half = (side % 2 == 0 ? width : depth) / 2;
            return doorways.stream()
                    .filter(doorway -> doorway.side == side)
                    .findFirst()
                    .map(door ->
                            Mesh.of(
                                    onSide(side, -half, -door.width / 2, 0, HEIGHT),
                                    onSide(side, door.width / 2, half, 0, HEIGHT),
                                    onSide(
                                            side,
                                            -door.width / 2,
                                            door.width / 2,
                                            door.height,
                                            HEIGHT)))
                    .orElseGet(() -> onSide(side, -half, half, 0, HEIGHT));
        }

        private Mesh hull() {
            return Solids.block(paint.darker(), width, depth, HEIGHT).inverted();
        }

        private Mesh faces() {
            var floorAndCeiling =
                    hull().faces().stream()
                            .filter(face -> Math.abs(face.normal().z()) > 0.5)
                            .toList();
            return Mesh.of(Mesh.times(4, this::wall), new Mesh(floorAndCeiling));
        }

        private Mesh openings() {
            return Mesh.times(
                    doorways.size(),
                    i -> {
                        var door = doorways.get(i);
                        return onSide(door.side, -door.width / 2, door.width / 2, 0, door.height);
                    });
        }
    }

    private final RecordSet records;
    private final LandblockId landblock;
    private final List<Box> boxes = new ArrayList<>();

    BoxRooms(RecordSet records, LandblockId landblock) {
        this.records = records;
        this.landblock = landblock;
    }

    Box add(float x, float y, float width, float depth, Paint paint) {
        boxes.add(
                new Box(
                        landblock.cell(FIRST + boxes.size()),
                        Drafts.frame(x, y, 0, 0),
                        width,
                        depth,
                        paint));
        return boxes.getLast();
    }

    /** Makes a room a house, with a door to the south. */
    LandBlockInfo.Building enclose(Box box) {
        box.doorways.add(new Doorway(2, 2, 3, null));
        var shell =
                new MeshRecords(
                        box.faces().inverted().painted(Paint.LINEN),
                        Mesh.EMPTY,
                        box.openings().inverted());
        var door =
                new LandBlockInfo.Portal(
                        FLAGS,
                        box.cell.index(),
                        box.doorways.size() - 1,
                        List.of(box.cell.index()));
        return new LandBlockInfo.Building(
                records.add(IdRange.GFX_OBJ, shell::gfxObj), box.frame, 1, List.of(door));
    }

    /** Writes the rooms as a dungeon. */
    void writeDungeon() {
        int count = write();
        Drafts.addLand(records, landblock, 0, true);
        records.addCell(
                landblock.cell(LandBlockInfo.CELL),
                id -> new LandBlockInfo(id, count, List.of(), List.of()));
    }

    /** Writes the rooms, and counts them. */
    int write() {
        for (var box : boxes) {
            var shape = new MeshRecords(box.faces(), box.faces(), box.openings());
            var environment =
                    records.add(
                            IdRange.ENVIRONMENT,
                            id ->
                                    new Environment(
                                            id,
                                            HashTables.numbered(
                                                    List.of(shape.cell(box.hull(), Mesh.EMPTY)))));
            var portals =
                    IntStream.range(0, box.doorways.size())
                            .mapToObj(index -> portal(box, index))
                            .toList();
            var visible =
                    boxes.stream()
                            .filter(other -> !other.equals(box) && !box.leadsOut())
                            .map(other -> other.cell.index())
                            .toList();
            records.addCell(
                    box.cell,
                    id ->
                            new EnvCell(
                                    id,
                                    box.leadsOut(),
                                    shape.surfaces(),
                                    environment,
                                    0,
                                    box.frame,
                                    portals,
                                    visible,
                                    box.objects));
        }
        return boxes.size();
    }

    private static EnvCell.Portal portal(Box box, int index) {
        var other = box.doorways.get(index).other;
        return other == null
                ? new EnvCell.Portal(FLAGS, index, EnvCell.Portal.OUTDOORS, 0)
                : new EnvCell.Portal(
                        FLAGS,
                        index,
                        other.cell.index(),
                        other.doorways.stream().map(Doorway::other).toList().indexOf(box));
    }
}
