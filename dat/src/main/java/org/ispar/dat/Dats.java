package org.ispar.dat;

import java.lang.foreign.Arena;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.wire.WireException;
import org.ispar.core.wire.WireReader;
import org.ispar.dat.container.DatException;
import org.ispar.dat.container.DatFile;
import org.ispar.dat.container.DatFolder;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.Iteration;
import org.ispar.dat.record.RecordType;
import org.ispar.dat.record.Records;
import org.ispar.dat.record.interior.EnvCell;
import org.ispar.dat.record.land.LandBlock;
import org.ispar.dat.record.land.LandBlockInfo;
import org.jspecify.annotations.Nullable;

/**
 * A folder of DAT files, shared by all sessions and threads. Records are immutable, and are decoded
 * on first use. Any look-up throws {@link DatException} if its record is damaged, which harms no
 * other.
 *
 * <p>There is nothing to close: the files are unmapped once this object is unreachable.
 */
public final class Dats {
    /** The default bound on decoded records: room for several busy towns. */
    public static final long DEFAULT_CACHE_BYTES = 64L << 20;

    /** Where the records that have a data id are, in the order of search. */
    private static final List<FileKind> BY_DATA_ID =
            List.of(FileKind.PORTAL, FileKind.HIGH_RESOLUTION, FileKind.LANGUAGE);

    private final Path folder;
    private final Map<FileKind, DatFile> files;
    private final RecordCache cache;

    private Dats(Path folder, Map<FileKind, DatFile> files, RecordCache cache) {
        this.folder = folder;
        this.files = files;
        this.cache = cache;
    }

    /**
     * Opens whichever of the four files a folder has; see {@link #requireWorld}.
     *
     * @throws DatException if it has none, or one of them is not a whole DAT file of its kind
     */
    public static Dats open(Path folder) {
        return open(folder, DEFAULT_CACHE_BYTES);
    }

    /** The same, with another bound on the heap that decoded records take. */
    public static Dats open(Path given, long cacheBytes) {
        var folder = given.toString().isEmpty() ? Path.of(".") : given; // So that errors name it.
        var arena = Arena.ofAuto();
        var files = new EnumMap<FileKind, DatFile>(FileKind.class);
        DatFolder.locate(folder)
                .forEach((kind, path) -> files.put(kind, DatFile.open(path, kind, arena)));
        return new Dats(folder, files, new RecordCache(cacheBytes));
    }

    /** This folder, once it is sure to have the portal and cell files, which playing needs. */
    public Dats requireWorld() {
        require(FileKind.PORTAL);
        require(FileKind.CELL);
        return this;
    }

    public Path folder() {
        return folder;
    }

    /** The files that are there, for listing and for raw bytes. */
    public List<DatFile> files() {
        return List.copyOf(files.values());
    }

    /** One of the files, which must be there. */
    public DatFile require(FileKind kind) {
        var file = files.get(kind);
        if (file == null) {
            throw new DatException(
                    folder
                            + ": there is no "
                            + kind.fileName()
                            + " here. Copy it from the game's folder.");
        }
        return file;
    }

    /** The patches that a file has had, as a login reports them; null if the file is not there. */
    public @Nullable Iteration iteration(FileKind kind) {
        return (Iteration) lookUp(kind, Iteration.ID);
    }

    /**
     * A record of the portal, high-resolution or language file; null if there is none of that type
     * and id.
     */
    public <T extends DatRecord> @Nullable T find(Class<T> type, DataId id) {
        for (var kind : BY_DATA_ID) {
            var record = lookUp(kind, id);
            if (record != null) {
                return type.isInstance(record) ? type.cast(record) : null;
            }
        }
        return null;
    }

    /** As {@link #find}, for a record that must be there. */
    public <T extends DatRecord> T get(Class<T> type, DataId id) {
        var record = find(type, id);
        if (record == null) {
            throw new DatException(
                    require(FileKind.PORTAL).path()
                            + ": there is no "
                            + type.getSimpleName()
                            + " "
                            + id);
        }
        return record;
    }

    /** The ground of a landblock, if it has any. */
    public @Nullable LandBlock landBlock(LandblockId id) {
        return (LandBlock) cell(id.cell(LandBlock.CELL));
    }

    /** What stands on a landblock, if anything. */
    public @Nullable LandBlockInfo landBlockInfo(LandblockId id) {
        return (LandBlockInfo) cell(id.cell(LandBlockInfo.CELL));
    }

    /** A room, if there is one with this id. */
    public @Nullable EnvCell envCell(CellId id) {
        return id.isIndoors() ? (EnvCell) cell(id) : null;
    }

    /** The first file that has a record with this data id; the cell file is not searched. */
    public @Nullable DatFile fileOf(DataId id) {
        for (var kind : BY_DATA_ID) {
            var file = files.get(kind);
            if (file != null && file.find(id) != null) {
                return file;
            }
        }
        return null;
    }

    /**
     * A record of one file; null if the file or record is not there, or Ispar has no layout for its
     * type.
     */
    public @Nullable DatRecord lookUp(FileKind kind, DataId id) {
        var file = files.get(kind);
        if (file == null) {
            return null;
        }
        var outcome = cache.get(kind, id);
        if (outcome == null) {
            outcome = load(file, id);
            cache.put(kind, id, outcome);
        }
        if (outcome.damage() != null) {
            throw outcome.damage().copy();
        }
        return outcome.record();
    }

    /** An error that names a record and the file that has it, for the caller to throw. */
    public DatException badRecord(DataId id, String cause) {
        var file = fileOf(id);
        return (file != null ? file : require(FileKind.PORTAL)).badRecord(id, cause);
    }

    /** A look-up's result, or null if it fails: for what a larger whole can do without. */
    public static <T> @Nullable T unlessDamaged(Supplier<@Nullable T> lookUp) {
        try {
            return lookUp.get();
        } catch (DatException e) {
            System.getLogger(Dats.class.getName()).log(System.Logger.Level.DEBUG, e.getMessage());
            return null;
        }
    }

    /** The estimated heap that decoded records take now, not counting the rule tables. */
    public long cachedBytes() {
        return cache.weight();
    }

    private @Nullable DatRecord cell(CellId id) {
        return lookUp(FileKind.CELL, new DataId(id.value()));
    }

    private static RecordCache.Outcome load(DatFile file, DataId id) {
        try {
            var type = RecordType.of(file.kind(), id);
            var entry = type.hasLayout() ? file.find(id) : null;
            if (entry == null) {
                return RecordCache.Outcome.ABSENT;
            }
            var bytes = file.read(entry);
            return RecordCache.Outcome.of(Records.read(type, new WireReader(bytes)), bytes.length);
        } catch (WireException e) {
            return RecordCache.Outcome.of(file.badRecord(id, e.getMessage()));
        } catch (DatException e) {
            return RecordCache.Outcome.of(e);
        }
    }
}
