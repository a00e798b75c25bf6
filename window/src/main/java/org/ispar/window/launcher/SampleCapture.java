package org.ispar.window.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.ispar.core.files.AtomicFile;

/** A short recording of the practice world, which travels inside the window's jar. */
public final class SampleCapture {
    private static final String NAME = "practice.pcapng";

    private SampleCapture() {}

    /** Puts it in a folder, since a capture is watched from a file. */
    public static Path copyTo(Path folder) throws IOException {
        var file = Files.createDirectories(folder).resolve(NAME);
        try (var in = Objects.requireNonNull(SampleCapture.class.getResourceAsStream(NAME))) {
            var bytes = in.readAllBytes();
            // Another window may be watching it, and Windows replaces no file that is open.
            if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), bytes)) {
                AtomicFile.replace(file, bytes);
            }
        }
        return file;
    }
}
