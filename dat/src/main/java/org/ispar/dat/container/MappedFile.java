package org.ispar.dat.container;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A file's bytes, mapped read-only. */
final class MappedFile {
    private static final ValueLayout.OfInt WORD =
            ValueLayout.JAVA_INT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

    private final Path path;
    private final MemorySegment bytes;

    private MappedFile(Path path, MemorySegment bytes) {
        this.path = path;
        this.bytes = bytes;
    }

    static MappedFile open(Path path, Arena arena) {
        // Opening a named pipe would wait for ever.
        if (!Files.isRegularFile(path)) {
            throw new DatException(
                    path + ": " + (Files.exists(path) ? "not a regular file" : "no such file"));
        }
        try (var channel = FileChannel.open(path, StandardOpenOption.READ)) {
            return new MappedFile(
                    path, channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), arena));
        } catch (AccessDeniedException e) {
            throw new DatException(path + ": permission to read it was denied", e);
        } catch (IOException e) {
            throw new DatException(path + ": can't be read: " + e.getMessage(), e);
        }
    }

    Path path() {
        return path;
    }

    long size() {
        return bytes.byteSize();
    }

    int word(long offset) {
        return bytes.get(WORD, offset);
    }

    long unsignedWord(long offset) {
        return Integer.toUnsignedLong(word(offset));
    }

    void copy(long offset, byte[] target, int at, int length) {
        MemorySegment.copy(bytes, ValueLayout.JAVA_BYTE, offset, target, at, length);
    }

    /** An error that names this file, for the caller to throw. */
    DatException fault(String cause) {
        return new DatException(path + ": " + cause);
    }
}
