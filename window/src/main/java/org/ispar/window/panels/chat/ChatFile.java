package org.ispar.window.panels.chat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.SafeText;

/**
 * Adds chat to the end of a text file that only its owner can read. Any thread may add a line, and
 * none waits for the disk.
 */
final class ChatFile {
    /** Minutes of the busiest chat, for a disk that has stalled. */
    static final int MAX_WAITING = 10_000;

    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

    private final Path path;
    private final Executor disk;
    private final Consumer<IOException> failed;
    private final BlockingQueue<String> waiting = new LinkedBlockingQueue<>(MAX_WAITING);
    private final AtomicInteger dropped = new AtomicInteger();
    private final AtomicBoolean isDue = new AtomicBoolean();

    /** Waits for the disk, so that a file that can't be written is known at once. */
    ChatFile(Path path, Executor disk, Consumer<IOException> failed) throws IOException {
        this.path = path;
        this.disk = disk;
        this.failed = failed;
        append("");
    }

    Path path() {
        return path;
    }

    void add(LocalDateTime time, Line line) {
        if (!waiting.offer(TIME.format(time) + " " + SafeText.withoutPassword(line.text()))) {
            dropped.incrementAndGet();
        }
        if (!isDue.getAndSet(true)) {
            disk.execute(this::write);
        }
    }

    private synchronized void write() {
        isDue.set(false);
        var lines = new ArrayList<String>();
        waiting.drainTo(lines);
        int missed = dropped.getAndSet(0);
        if (missed > 0) {
            lines.add("(" + missed + " lines came faster than the disk took them)");
        }
        try {
            append(
                    lines.stream()
                            .map(line -> line + System.lineSeparator())
                            .collect(Collectors.joining()));
        } catch (IOException e) {
            failed.accept(e);
        }
    }

    /**
     * One write to a file that is open only for it, so that two windows may share a file, and the
     * player may move it away.
     */
    private void append(String text) throws IOException {
        if (!Files.exists(path) || Files.isRegularFile(path)) {
            restrict();
        }
        Files.write(
                path,
                text.getBytes(StandardCharsets.UTF_8),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
    }

    private void restrict() throws IOException {
        if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            var ownerOnly = PosixFilePermissions.fromString("rw-------");
            try {
                Files.createFile(path, PosixFilePermissions.asFileAttribute(ownerOnly));
            } catch (FileAlreadyExistsException _) {
                Files.setPosixFilePermissions(path, ownerOnly);
            }
        }
    }
}
