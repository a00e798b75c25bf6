package org.ispar.cli.dat;

import org.ispar.cli.io.Failure;
import org.ispar.core.identity.DataId;
import org.ispar.dat.Dats;
import org.ispar.dat.container.DatFile;
import org.ispar.dat.container.DirectoryEntry;
import org.ispar.dat.container.FileKind;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which file a record is in. */
final class FileChoice {
    @Option(names = "--cell", description = "Use the cell file, whose ids overlap the others'.")
    private boolean cell;

    @Option(
            names = "--file",
            paramLabel = "KIND",
            converter = Converters.File.class,
            description = "Use only this file: portal, cell, highres or local.")
    private @Nullable FileKind named;

    /** A record, and the file that has it. */
    record Found(DatFile file, DirectoryEntry entry) {}

    /** The file that was asked for, if any. */
    @Nullable FileKind kind(DatCommand dat) {
        if (cell && named != null && named != FileKind.CELL) {
            throw dat.wrongUsage("--cell and --file " + named + " contradict each other");
        }
        return cell ? FileKind.CELL : named;
    }

    /** Finds a record in one file, or else in any but the cell file. */
    static Found find(Dats dats, @Nullable FileKind kind, DataId id) {
        var file = kind == null ? dats.fileOf(id) : dats.require(kind);
        var entry = file == null ? null : file.find(id);
        if (file != null && entry != null) {
            return new Found(file, entry);
        }
        boolean isCell =
                kind == null
                        && dats.files().stream()
                                .anyMatch(other ->
                                        other.kind() == FileKind.CELL && other.find(id) != null);
        throw new Failure(
                (file == null ? dats.folder() : file.path())
                        + ": there is no record "
                        + id
                        + (isCell
                                ? " outside the cell file. Add --cell."
                                : ". 'ispar dat list' shows those that there are."));
    }
}
