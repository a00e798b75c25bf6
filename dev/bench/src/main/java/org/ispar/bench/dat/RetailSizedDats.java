package org.ispar.bench.dat;

import static java.util.Map.entry;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.SpellId;
import org.ispar.core.space.Frame;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.Table;
import org.ispar.dat.Dats;
import org.ispar.dat.container.DirectoryEntry;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.RecordType;
import org.ispar.dat.record.Records;
import org.ispar.dat.record.interior.EnvCell;
import org.ispar.dat.record.land.LandBlock;
import org.ispar.dat.record.land.LandBlockInfo;
import org.ispar.dat.record.magic.SpellTable;
import org.ispar.dat.record.texture.PixelFormat;
import org.ispar.dat.record.texture.RenderSurface;
import org.ispar.fixtures.TestData;
import org.ispar.practice.assets.container.DatWriter;

/** Writes DAT files with retail's counts of records, mostly as copies of the test files' own. */
final class RetailSizedDats {
    private static final Map<RecordType, Integer> COUNTS =
            Map.ofEntries(
                    entry(RecordType.GFX_OBJ, 15_318),
                    entry(RecordType.SETUP, 5_935),
                    entry(RecordType.ANIMATION, 2_066),
                    entry(RecordType.PALETTE, 4_521),
                    entry(RecordType.SURFACE_TEXTURE, 7_221),
                    entry(RecordType.RENDER_SURFACE, 20_684),
                    entry(RecordType.SURFACE, 6_152),
                    entry(RecordType.MOTION_TABLE, 436),
                    entry(RecordType.WAVE, 786),
                    entry(RecordType.ENVIRONMENT, 772),
                    entry(RecordType.PALETTE_SET, 2_681),
                    entry(RecordType.CLOTHING_TABLE, 1_917),
                    entry(RecordType.DEGRADE_LIST, 4_131),
                    entry(RecordType.SCENE, 179),
                    entry(RecordType.SOUND_TABLE, 190),
                    entry(RecordType.PARTICLE_EMITTER, 2_051),
                    entry(RecordType.PHYSICS_SCRIPT, 4_248),
                    entry(RecordType.PHYSICS_SCRIPT_TABLE, 164));

    private static final int SPELLS = 6_266;
    private static final int LANDBLOCKS_A_SIDE = 255;
    private static final int LANDBLOCKS_WITH_ROOMS = 5_346;
    private static final int ROOMS_EACH = 138;
    private static final int ROOMS_IN_SIGHT = 22;
    private static final int FIRST_ROOM = 0x0100;

    /** With one image in so many taking 1 MiB, they come to about retail's 606 MB. */
    private static final int LARGE_IMAGE_EVERY = 36;

    private static final int LARGE_IMAGE_SIDE = 512;

    private final Dats originals = Dats.open(TestData.dat(""));

    void writeTo(Path folder) throws IOException {
        try (var portal = writer(folder, FileKind.PORTAL)) {
            for (var group : originalsOf(FileKind.PORTAL).entrySet()) {
                addPortalRecords(portal, group.getKey(), group.getValue());
            }
            portal.finish(DataId.NONE);
        }
        try (var cells = writer(folder, FileKind.CELL)) {
            addCells(cells);
            cells.finish(DataId.NONE);
        }
    }

    private void addPortalRecords(DatWriter out, RecordType type, List<DirectoryEntry> entries)
            throws IOException {
        var file = originals.require(FileKind.PORTAL);
        for (var entry : entries) {
            out.add(
                    entry.id(),
                    type == RecordType.SPELL_TABLE ? Records.encode(spells()) : file.read(entry));
        }
        for (int i = 0; i < COUNTS.getOrDefault(type, 0) - entries.size(); i++) {
            var id = new DataId(entries.getLast().id().value() + 1 + i);
            var copy = file.read(entries.get(i % entries.size()));
            if (type != RecordType.SURFACE) {
                ByteBuffer.wrap(copy).order(ByteOrder.LITTLE_ENDIAN).putInt(id.value());
            }
            boolean isLarge = type == RecordType.RENDER_SURFACE && i % LARGE_IMAGE_EVERY == 0;
            out.add(id, isLarge ? Records.encode(largeImage(id)) : copy);
        }
    }

    private SpellTable spells() {
        var few = originals.get(SpellTable.class, SpellTable.ID);
        var rows = few.spells().entries();
        var many =
                IntStream.rangeClosed(1, SPELLS)
                        .mapToObj(id ->
                                entry(new SpellId(id), rows.get(id % rows.size()).getValue()));
        return new SpellTable(few.id(), new Table<>(SPELLS, many.toList()), few.sets());
    }

    private static RenderSurface largeImage(DataId id) {
        var pixels = new byte[LARGE_IMAGE_SIDE * LARGE_IMAGE_SIDE * Integer.BYTES];
        new Random(id.value()).nextBytes(pixels);
        return new RenderSurface(
                id,
                0,
                LARGE_IMAGE_SIDE,
                LARGE_IMAGE_SIDE,
                PixelFormat.A8R8G8B8,
                Bytes.copyOf(pixels),
                null);
    }

    private void addCells(DatWriter out) throws IOException {
        var ground = (LandBlock) firstCell(RecordType.LAND_BLOCK);
        var room = (EnvCell) firstCell(RecordType.ENV_CELL);
        for (int i = 0; i < LANDBLOCKS_A_SIDE * LANDBLOCKS_A_SIDE; i++) {
            int landblock = (i / LANDBLOCKS_A_SIDE) << 24 | (i % LANDBLOCKS_A_SIDE) << 16;
            boolean hasRooms = i < LANDBLOCKS_WITH_ROOMS;
            var id = new CellId(landblock | LandBlock.CELL);
            add(out, id, new LandBlock(id, hasRooms, ground.terrain(), ground.heights()));
            if (hasRooms) {
                var info = new CellId(landblock | LandBlockInfo.CELL);
                add(out, info, new LandBlockInfo(info, ROOMS_EACH, List.of(), List.of()));
                for (int number = 0; number < ROOMS_EACH; number++) {
                    var next = roomInARing(room, landblock, number);
                    add(out, next.id(), next);
                }
            }
        }
    }

    private static EnvCell roomInARing(EnvCell like, int landblock, int number) {
        var portals =
                List.of(
                        new EnvCell.Portal(0, 0, cellOf(number - 1), 1),
                        new EnvCell.Portal(0, 1, cellOf(number + 1), 0));
        var inSight =
                IntStream.rangeClosed(1, ROOMS_IN_SIGHT)
                        .mapToObj(ahead -> cellOf(number + ahead))
                        .toList();
        return new EnvCell(
                new CellId(landblock | cellOf(number)),
                false,
                like.surfaces(),
                like.environment(),
                like.cellStruct(),
                Frame.IDENTITY,
                portals,
                inSight,
                like.objectsOrNone());
    }

    private static int cellOf(int number) {
        return FIRST_ROOM + Math.floorMod(number, ROOMS_EACH);
    }

    private DatRecord firstCell(RecordType type) {
        var first = Objects.requireNonNull(originalsOf(FileKind.CELL).get(type)).getFirst();
        return Objects.requireNonNull(originals.lookUp(FileKind.CELL, first.id()));
    }

    private Map<RecordType, List<DirectoryEntry>> originalsOf(FileKind kind) {
        var byType = new EnumMap<RecordType, List<DirectoryEntry>>(RecordType.class);
        originals
                .require(kind)
                .forEach(entry ->
                        byType.computeIfAbsent(
                                        RecordType.of(kind, entry.id()), _ -> new ArrayList<>())
                                .add(entry));
        byType.remove(RecordType.ITERATION);
        return byType;
    }

    private static void add(DatWriter out, CellId id, DatRecord record) throws IOException {
        out.add(new DataId(id.value()), Records.encode(record));
    }

    private static DatWriter writer(Path folder, FileKind kind) throws IOException {
        return new DatWriter(folder.resolve(kind.fileName()), kind, 1);
    }
}
