package org.ispar.dat.verify;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.dat.container.FileKind;

/** The id of every record, at four bytes each, so that following a reference reads nothing. */
final class KnownIds {
    private final Map<FileKind, int[]> sorted = new EnumMap<>(FileKind.class);

    void add(FileKind file, IntStream ids) {
        sorted.put(file, ids.sorted().toArray());
    }

    boolean hasFile(FileKind file) {
        return sorted.containsKey(file);
    }

    boolean has(DataId id) {
        return has(FileKind.PORTAL, id.value())
                || has(FileKind.HIGH_RESOLUTION, id.value())
                || has(FileKind.LANGUAGE, id.value());
    }

    boolean has(CellId id) {
        return has(FileKind.CELL, id.value());
    }

    private boolean has(FileKind file, int id) {
        var ids = sorted.get(file);
        return ids != null && Arrays.binarySearch(ids, id) >= 0;
    }
}
