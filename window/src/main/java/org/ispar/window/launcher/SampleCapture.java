package org.ispar.window.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Objects;

/** A short recording of the practice world, which travels inside the window's jar. */
public final class SampleCapture {
    private static final String NAME = "practice.pcapng";

    private SampleCapture() {}

    /** Puts it in a folder, since a capture is watched from a file. */
    public static Path copyTo(Path folder) throws IOException {
        var draft = Files.createTempFile(Files.createDirectories(folder), "sample", ".part");
        try (var in = Objects.requireNonNull(SampleCapture.class.getResourceAsStream(NAME))) {
            var bytes = in.readAllBytes();
            var file = folder.resolve(NAME);
            // Another window may be watching it, and Windows replaces no file that is open.
            return Files.exists(file) && Arrays.equals(Files.readAllBytes(file), bytes)
                    ? file
                    : Files.move(Files.write(draft, bytes), file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
