package org.ispar.practice.saved;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import org.ispar.core.files.AtomicFile;
import org.jspecify.annotations.Nullable;

/**
 * The file of saved characters. Any process may read it, but only the one that has taken it writes,
 * so two windows never undo each other's play. The system frees it if that process dies.
 */
public final class SaveFile implements Closeable {
    /** Eleven characters with every pack full take half of it. */
    private static final int MAX_BYTES = 4 << 20;

    private Path file;
    private @Nullable FileChannel lock;
    private boolean isCopy;

    public SaveFile(Path folder) {
        this.file = folder.resolve("characters.toml").toAbsolutePath();
    }

    /** False if another has it. */
    public boolean take() throws IOException {
        Files.createDirectories(file.resolveSibling(""));
        // A file of its own, since the other is replaced whenever it is saved.
        var channel =
                FileChannel.open(
                        file.resolveSibling(".lock"),
                        StandardOpenOption.CREATE,
                        StandardOpenOption.WRITE);
        try {
            lock = channel.tryLock() == null ? null : channel;
        } catch (OverlappingFileLockException _) {
            // The other is in this process.
        } finally {
            if (lock == null) {
                channel.close();
            }
        }
        return isTaken();
    }

    public boolean isTaken() {
        return lock != null || isCopy;
    }

    /** Leaves the file to others, and takes a new one beside it, whose name has a suffix. */
    public void takeCopy(String suffix) throws IOException {
        close();
        while (!isCopy) {
            try {
                file = Files.createFile(freeName(suffix));
                isCopy = true;
            } catch (FileAlreadyExistsException _) {
                // A third window was quicker.
            }
        }
    }

    /** Empty if nothing has been saved. */
    public Optional<String> read() throws IOException, SaveException {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new SaveException("it is larger than " + (MAX_BYTES >> 20) + " MiB", false);
            }
            return Optional.of(Files.readString(file));
        } catch (NoSuchFileException _) {
            return Optional.empty();
        } catch (CharacterCodingException _) {
            throw new SaveException("it is not UTF-8 text", false);
        }
    }

    /** Replaces it whole or not at all. */
    public void write(String text) throws IOException {
        var bytes = text.getBytes(StandardCharsets.UTF_8);
        if (bytes.length > MAX_BYTES) {
            throw new IOException("the characters take more than " + (MAX_BYTES >> 20) + " MiB");
        }
        AtomicFile.replace(file, bytes);
    }

    /**
     * Renames it, if it is there, with a suffix and a number that no file has yet. Gives that name.
     */
    public String moveAside(String suffix) throws IOException {
        var aside = freeName(suffix);
        if (Files.exists(file)) {
            Files.move(file, aside);
        }
        return String.valueOf(aside.getFileName());
    }

    private Path freeName(String suffix) {
        var name = file.getFileName() + "." + suffix;
        var free = file.resolveSibling(name);
        for (int copy = 2; Files.exists(free, LinkOption.NOFOLLOW_LINKS); copy++) {
            free = file.resolveSibling(name + "-" + copy);
        }
        return free;
    }

    /** Lets another take it. */
    @Override
    public void close() throws IOException {
        if (lock != null) {
            lock.close();
            lock = null;
        }
    }

    @Override
    public String toString() {
        return file.toString();
    }
}
