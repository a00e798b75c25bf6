package org.ispar.practice.assets;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.DoubleConsumer;
import org.ispar.dat.container.FileKind;
import org.ispar.practice.assets.container.DatWriter;

/**
 * The practice world's DAT files. Each is written under another name and then renamed, so no reader
 * sees half a file. Builders that race need no lock, because they all write the same bytes.
 *
 * <p>A progress callback gets the share of the work done, from 0 to 1, on the caller's thread.
 */
public final class PracticeDats {
    /** The start of the files' SHA-256. A test fails, and gives the new value, when they change. */
    public static final String VERSION = "c8d4dda8";

    /** The files that are written. There is no high-resolution one. */
    static final List<FileKind> FILES = List.of(FileKind.LANGUAGE, FileKind.CELL, FileKind.PORTAL);

    private static final String DRAFT_PREFIX = "ispar-draft-";

    private PracticeDats() {}

    /**
     * Builds the files under a cache folder unless they are there already, and then reports no
     * progress. A file that is missing or cut short is made again.
     *
     * @return the folder that holds them
     */
    public static Path ensureBuilt(Path cache, DoubleConsumer progress) throws IOException {
        var folder = cache.resolve("practice-dats-" + VERSION);
        for (var kind : FILES) {
            if (!isWhole(folder.resolve(kind.fileName()))) {
                build(folder, progress, true);
                break;
            }
        }
        return folder;
    }

    /**
     * Writes the files into a folder, which is made if need be.
     *
     * @throws FileAlreadyExistsException if the folder holds other DATs, which are left as they are
     */
    public static void writeTo(Path folder, DoubleConsumer progress) throws IOException {
        build(folder, progress, false);
    }

    private static void build(Path folder, DoubleConsumer progress, boolean isCache)
            throws IOException {
        Files.createDirectories(folder);
        progress.accept(0);
        if (isCache) {
            removeAbandonedDrafts(folder);
        }
        var records = AssetBuilder.build(progress);
        var prefix = DRAFT_PREFIX + UUID.randomUUID() + "-";
        try {
            for (var kind : FILES) {
                var draft = folder.resolve(prefix + kind);
                records.write(kind, draft);
                if (!isCache) {
                    refuseToReplace(folder, kind, draft);
                }
            }
            for (var kind : FILES) {
                publish(folder.resolve(prefix + kind), folder.resolve(kind.fileName()));
            }
        } finally {
            for (var kind : FILES) {
                Files.deleteIfExists(folder.resolve(prefix + kind));
            }
        }
        progress.accept(1);
    }

    /** The game's own files may be there, in any letter case, and they cannot be made again. */
    private static void refuseToReplace(Path folder, FileKind kind, Path draft) throws IOException {
        try (var files =
                Files.newDirectoryStream(
                        folder,
                        file ->
                                kind.fileName()
                                        .equalsIgnoreCase(folder.relativize(file).toString()))) {
            for (var file : files) {
                if (Files.mismatch(file, draft) != -1) {
                    throw new FileAlreadyExistsException(
                            file.toString(),
                            null,
                            "another DAT file is there already; choose an empty folder");
                }
            }
        }
    }

    /**
     * Another process may get there first, and on Windows a file that it has mapped cannot be
     * replaced.
     */
    private static void publish(Path draft, Path target) throws IOException {
        try {
            if (!isWhole(target)) {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            if (!isWhole(target)) {
                throw e;
            }
        }
    }

    /** Whether a file is as long as its header says. */
    private static boolean isWhole(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (var channel = FileChannel.open(file)) {
            var size = ByteBuffer.allocate(Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            return channel.read(size, DatWriter.FILE_SIZE_OFFSET) == Integer.BYTES
                    && size.getInt(0) == channel.size();
        }
    }

    /** A builder that was killed leaves its drafts. No live one is anywhere near an hour old. */
    private static void removeAbandonedDrafts(Path folder) throws IOException {
        long longAgo = Instant.now().minus(Duration.ofHours(1)).toEpochMilli();
        try (var drafts = Files.newDirectoryStream(folder, DRAFT_PREFIX + "*")) {
            for (var draft : drafts) {
                // Unlike Files, this gives 0 for a draft that another process has just renamed.
                if (draft.toFile().lastModified() < longAgo) {
                    Files.deleteIfExists(draft);
                }
            }
        }
    }
}
