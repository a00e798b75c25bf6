package org.ispar.capture.file;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A stream that gives an archive's files one after another. */
interface ArchiveEntries {
    /** Moves on to the next file, and gives its name; null after the last. */
    @Nullable String nextName() throws IOException;
}
