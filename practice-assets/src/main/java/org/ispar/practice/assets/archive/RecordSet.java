package org.ispar.practice.assets.archive;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.Records;
import org.ispar.practice.assets.container.DatWriter;

/** The records made so far, as bytes. */
public final class RecordSet {
    /** The portal file's map of maps. */
    public static final DataId MASTER_MAP = new DataId(0x25000000);

    /** The iteration of every practice file. */
    public static final int ITERATION = 1;

    /** The catalogue's ids, and those of retail's effect tiles, are all below this offset. */
    private static final int FIRST_FREE = 0x4000;

    private final Map<DataId, byte[]> portal = new TreeMap<>();
    private final Map<DataId, byte[]> cells = new TreeMap<>();
    private final Map<IdRange, Integer> used = new EnumMap<>(IdRange.class);

    /** An id of some type that nothing has yet. */
    public DataId fresh(IdRange type) {
        return new DataId(type.firstId() + FIRST_FREE + used.merge(type, 1, Integer::sum));
    }

    /** Adds a record under a fresh id. */
    public DataId add(IdRange type, Function<DataId, DatRecord> record) {
        return add(fresh(type), record);
    }

    public DataId add(DataId id, Function<DataId, DatRecord> record) {
        put(portal, id, record.apply(id));
        return id;
    }

    /** Adds a record in place of the one that has its id. */
    public void replace(DataId id, DatRecord record) {
        portal.put(id, Records.encode(record));
    }

    public void addCell(CellId id, Function<CellId, DatRecord> record) {
        put(cells, new DataId(id.value()), record.apply(id));
    }

    /** Writes one of the game's files. Those but portal and cell hold only their iteration. */
    public void write(FileKind kind, Path path) throws IOException {
        Map<DataId, byte[]> records =
                switch (kind) {
                    case PORTAL -> portal;
                    case CELL -> cells;
                    case LANGUAGE, HIGH_RESOLUTION -> Map.of();
                };
        try (var writer = new DatWriter(path, kind, ITERATION)) {
            for (var record : records.entrySet()) {
                writer.add(record.getKey(), record.getValue());
            }
            writer.finish(kind == FileKind.PORTAL ? MASTER_MAP : DataId.NONE);
        }
    }

    private static void put(Map<DataId, byte[]> file, DataId id, DatRecord record) {
        if (file.put(id, Records.encode(record)) != null) {
            throw new IllegalStateException("two records have the id " + id);
        }
    }
}
