package org.ispar.practice.assets;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.dat.Dats;
import org.ispar.dat.container.FileKind;

/** The practice DATs, built afresh once for all the tests. */
final class BuiltDats {
    static final Path FOLDER = build();
    static final Dats DATS = Dats.open(FOLDER).requireWorld();

    private BuiltDats() {}

    static List<DataId> ids(FileKind kind) {
        var ids = new ArrayList<DataId>();
        DATS.require(kind).forEach(entry -> ids.add(entry.id()));
        return ids;
    }

    static <T> List<T> all(FileKind kind, Class<T> type) {
        return ids(kind).stream()
                .map(id -> DATS.lookUp(kind, id))
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    private static Path build() {
        try {
            var folder = Files.createTempDirectory("practice-dats");
            folder.toFile().deleteOnExit();
            PracticeDats.FILES.forEach(
                    kind -> folder.resolve(kind.fileName()).toFile().deleteOnExit());
            PracticeDats.writeTo(folder, _ -> {});
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
