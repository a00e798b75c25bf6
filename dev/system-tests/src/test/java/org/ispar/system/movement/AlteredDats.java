package org.ispar.system.movement;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import org.ispar.core.identity.DataId;
import org.ispar.dat.Dats;
import org.ispar.dat.container.DirectoryEntry;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.Iteration;
import org.ispar.dat.record.Records;
import org.ispar.practice.assets.container.DatWriter;

/** Writes a copy of some DAT files with records added or replaced. */
final class AlteredDats {
    private AlteredDats() {}

    static Path write(Dats from, FileKind altered, Map<DataId, DatRecord> records, Path folder)
            throws IOException {
        for (var file : from.files()) {
            var path = folder.resolve(file.kind().fileName());
            if (file.kind() != altered) {
                Files.copy(file.path(), path);
                continue;
            }
            var entries = new ArrayList<DirectoryEntry>();
            file.forEach(entries::add);
            try (var writer = new DatWriter(path, altered, 1)) {
                for (var entry : entries) {
                    if (!entry.id().equals(Iteration.ID) && !records.containsKey(entry.id())) {
                        writer.add(entry.id(), file.read(entry));
                    }
                }
                for (var record : records.entrySet()) {
                    writer.add(record.getKey(), Records.encode(record.getValue()));
                }
                writer.finish(file.masterMap());
            }
        }
        return folder;
    }
}
