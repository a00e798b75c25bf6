package org.ispar.dat.container;

import java.lang.foreign.Arena;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.ispar.core.identity.DataId;
import org.jspecify.annotations.Nullable;

/**
 * One DAT file, mapped read-only. It has no state that changes, so any number of threads read it
 * with no lock.
 */
public final class DatFile {
    /** The largest record that is read: twice an uncompressed image of 2,048 by 2,048 pixels. */
    public static final int MAX_RECORD_SIZE = 32 << 20;

    private final FileKind kind;
    private final MappedFile file;
    private final DataId masterMap;
    private final BlockChains chains;
    private final Directory directory;

    private DatFile(FileKind kind, MappedFile file, Header header) {
        this.kind = kind;
        this.file = file;
        this.masterMap = header.masterMap();
        this.chains = new BlockChains(file, header.blockSize());
        this.directory = new Directory(chains, header.root());
    }

    /**
     * Maps a file for as long as the arena lives, and reads only its header and the root of its
     * directory.
     *
     * @throws DatException if it is not a whole DAT file of this kind
     */
    public static DatFile open(Path path, FileKind kind, Arena arena) {
        var file = MappedFile.open(path, arena);
        var opened = new DatFile(kind, file, Header.read(file, kind));
        try {
            opened.directory.checkRoot();
        } catch (Damage damage) {
            throw opened.badDirectory("", damage);
        }
        return opened;
    }

    public FileKind kind() {
        return kind;
    }

    public Path path() {
        return file.path();
    }

    /** The EnumIDMap that lists the others; none but in the portal file. */
    public DataId masterMap() {
        return masterMap;
    }

    /** A record's row in the directory, if the file has it. */
    public @Nullable DirectoryEntry find(DataId id) {
        try {
            return directory.find(id);
        } catch (Damage damage) {
            throw badDirectory(" on the way to " + id, damage);
        }
    }

    /** Visits every record's row, in order of id. */
    public void forEach(Consumer<DirectoryEntry> action) {
        try {
            directory.forEach(action);
        } catch (Damage damage) {
            throw badDirectory("", damage);
        }
    }

    /** How many bytes a record claims to have once it is unpacked. */
    public long sizeOf(DirectoryEntry entry) {
        try {
            return entry.compressed()
                    ? Inflation.plainSize(chains.read(entry.offset(), Inflation.SIZE_WORD))
                    : entry.size();
        } catch (Damage e) {
            return entry.size(); // A listing goes on; reading the record tells the fault.
        }
    }

    /** A record's bytes, unpacked if it is stored compressed. */
    public byte[] read(DirectoryEntry entry) {
        try {
            if (entry.size() > Math.min(file.size(), MAX_RECORD_SIZE)) {
                throw new Damage("its size of " + entry.size() + " bytes is impossible");
            }
            var stored = chains.read(entry.offset(), (int) entry.size());
            return entry.compressed() ? Inflation.inflate(stored, MAX_RECORD_SIZE) : stored;
        } catch (Damage damage) {
            throw badRecord(entry.id(), String.valueOf(damage.getMessage()));
        }
    }

    /** An error that names this file and one of its records, for the caller to throw. */
    public DatException badRecord(DataId id, String cause) {
        return new DatException(path() + ": record " + id + " is damaged: " + cause, cause);
    }

    private DatException badDirectory(String where, Damage damage) {
        var cause = String.valueOf(damage.getMessage());
        return new DatException(
                "%s: its directory is damaged%s: %s. Download or copy the file again."
                        .formatted(path(), where, cause),
                cause);
    }
}
