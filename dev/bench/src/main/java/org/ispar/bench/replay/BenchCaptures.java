package org.ispar.bench.replay;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ispar.fixtures.RecordedSession;

/** Large captures with the mix of the sessions that were recorded from ACE. */
final class BenchCaptures {
    private BenchCaptures() {}

    static List<Path> files() {
        return RecordedSession.all().stream().map(RecordedSession::capture).toList();
    }

    /** Gives the number of sessions written. */
    static int write(Path file, int megabytes) throws IOException {
        try (var out = new BufferedOutputStream(Files.newOutputStream(file))) {
            return new LargeCapture(files()).write(out, megabytes * 1_000_000L);
        }
    }
}
