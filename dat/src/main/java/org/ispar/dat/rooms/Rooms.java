package org.ispar.dat.rooms;

import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Vector3;
import org.ispar.dat.Dats;
import org.ispar.dat.container.DatException;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.interior.EnvCell;
import org.ispar.dat.record.interior.Environment;
import org.ispar.dat.record.land.LandBlockInfo;
import org.jspecify.annotations.Nullable;

/**
 * The rooms of one set of DAT files. A search passes over a room that is damaged. Safe on any
 * thread.
 */
public final class Rooms {
    private static final int FIRST = 0x0100;
    private static final int LAST = LandBlockInfo.CELL - 1;

    private final Dats dats;

    public Rooms(Dats dats) {
        this.dats = dats;
    }

    /**
     * The room with this id, if there is one.
     *
     * @throws DatException if it is damaged, or its shape is missing
     */
    public @Nullable Room find(CellId id) {
        var cell = dats.envCell(id);
        if (cell == null) {
            return null;
        }
        var shape = dats.get(Environment.class, cell.environment()).cells().find(cell.cellStruct());
        if (shape == null) {
            throw dats.require(FileKind.CELL)
                    .badRecord(
                            new DataId(id.value()),
                            cell.environment() + " has no shape " + cell.cellStruct());
        }
        return new Room(cell, shape);
    }

    /**
     * The ids of a landblock's rooms, in order. Some landblocks count too few, so it goes on past
     * the count for as long as there is a next room, or an earlier one has a portal to a later.
     */
    public List<CellId> ids(LandblockId landblock) {
        return numbers(landblock).map(landblock::cell).toList();
    }

    /** Every room of a landblock, in order of id. */
    public List<Room> in(LandblockId landblock) {
        return readable(landblock, numbers(landblock)).toList();
    }

    /** The same rooms, each read only when it is asked for. */
    public Iterator<Room> oneByOne(LandblockId landblock) {
        return readable(landblock, numbers(landblock)).iterator();
    }

    /** The first room of a landblock that holds a point, if any does. */
    public @Nullable Room at(LandblockId landblock, Vector3 point) {
        return firstHolding(readable(landblock, numbers(landblock)), point);
    }

    /**
     * The room that holds a point, among the one that it was last in and those seen from there.
     * This is quick in a large dungeon, and picks rightly where rooms overlap.
     */
    public @Nullable Room near(Room last, Vector3 point) {
        if (last.holds(point)) {
            return last;
        }
        var neighbours = last.cell().portals().stream().map(EnvCell.Portal::otherCell);
        var numbers = Stream.concat(neighbours, last.cell().visibleCells().stream());
        return firstHolding(readable(last.id().landblock(), numbers), point);
    }

    private Stream<Integer> numbers(LandblockId landblock) {
        var info = dats.landBlockInfo(landblock);
        var last =
                new AtomicInteger(
                        FIRST - 1 + (info == null ? 0 : Math.clamp(info.cellCount(), 0, LAST)));
        return Stream.iterate(
                        FIRST,
                        number -> number <= Math.min(last.get() + 1, LAST),
                        number -> number + 1)
                .filter(number -> {
                    var cell = Dats.unlessDamaged(() -> dats.envCell(landblock.cell(number)));
                    if (cell != null) {
                        last.accumulateAndGet(Math.max(number, highestNeighbour(cell)), Math::max);
                    }
                    return number <= last.get();
                });
    }

    private static int highestNeighbour(EnvCell cell) {
        return cell.portals().stream()
                .mapToInt(EnvCell.Portal::otherCell)
                .filter(number -> number <= LAST)
                .max()
                .orElse(0);
    }

    private Stream<Room> readable(LandblockId landblock, Stream<Integer> numbers) {
        return numbers.mapMulti((number, rooms) -> {
            var room = Dats.unlessDamaged(() -> find(landblock.cell(number)));
            if (room != null) {
                rooms.accept(room);
            }
        });
    }

    private static @Nullable Room firstHolding(Stream<Room> rooms, Vector3 point) {
        return rooms.filter(room -> room.holds(point)).findFirst().orElse(null);
    }
}
