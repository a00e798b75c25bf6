package org.ispar.commands.settings;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * Lets one process at a time change the files of a folder. The lock is on a file of its own,
 * because the others are replaced when they are saved. The system releases it if its holder dies.
 */
public final class FolderLock {
    static final String FILE_NAME = ".lock";

    /** A save takes milliseconds, so only a process that is suspended holds the lock this long. */
    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    private static final Duration RETRY_INTERVAL = Duration.ofMillis(2);

    /** What is done under the lock. */
    @FunctionalInterface
    public interface Change {
        void make() throws IOException;
    }

    private FolderLock() {}

    /**
     * Makes a change to a file under its folder's lock. It is synchronized because a file lock
     * belongs to the whole process, and so doesn't keep threads apart.
     */
    public static synchronized void whileHeld(Path file, Change change) throws IOException {
        var lock = file.toAbsolutePath().resolveSibling(FILE_NAME);
        Files.createDirectories(lock.resolveSibling(""));
        try (var channel =
                FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            // Unlike lock(), this has a deadline, and works on a thread that Ctrl-C interrupted.
            long start = System.nanoTime();
            while (channel.tryLock() == null) {
                if (System.nanoTime() - start > TIMEOUT.toNanos()) {
                    throw new IOException(
                            "another Ispar has held "
                                    + lock
                                    + " for "
                                    + TIMEOUT.toSeconds()
                                    + " s");
                }
                LockSupport.parkNanos(RETRY_INTERVAL.toNanos());
            }
            change.make();
        }
    }
}
