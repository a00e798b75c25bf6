package org.ispar.core.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Writes a file so that no reader, and no crash, ever finds it half written. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Its folder must exist. Only its owner can read the result, as with any temporary file. */
    public static void replace(Path file, byte[] bytes) throws IOException {
        var draft =
                Files.createTempFile(file.toAbsolutePath().resolveSibling(""), "draft", ".part");
        try {
            Files.write(draft, bytes, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
