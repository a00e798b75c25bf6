package org.ispar.window;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import org.ispar.dat.Dats;
import org.ispar.testdats.OddDats;

/** The small set of odd DATs, built once for all the tests of a run. */
public final class SharedOddDats {
    public static final Dats DATS = build();

    private SharedOddDats() {}

    private static Dats build() {
        try {
            var folder = Files.createTempDirectory("ispar-odd-dats");
            folder.toFile().deleteOnExit();
            try (var files = Files.list(OddDats.writeSmall(folder))) {
                files.forEach(file -> file.toFile().deleteOnExit());
            }
            return Dats.open(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
