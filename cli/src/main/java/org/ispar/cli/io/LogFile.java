package org.ispar.cli.io;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.ispar.commands.text.SafeText;
import org.jspecify.annotations.Nullable;

/**
 * What went wrong, kept for a bug report. All of a user's processes append to one file, an entry a
 * write. It is given neither arguments nor typed lines, and hides each password that it is told of.
 */
public final class LogFile {
    static final int MAX_BYTES = 1 << 20;
    private static final int MAX_ENTRY_CHARACTERS = 16_384;
    private static final String FIRST_LINE = "# Ispar's log, schema 1\n";

    private final Supplier<Path> folder;
    private final KnownPasswords passwords = new KnownPasswords();
    private @Nullable String heading;
    private @Nullable String last;

    LogFile(Supplier<Path> folder) {
        this.folder = folder;
    }

    public Path file() {
        return folder.get().resolve("ispar.log");
    }

    /** What the file held when it last became too large. */
    public Path olderFile() {
        return folder.get().resolve("ispar.old.log");
    }

    /** Says which run this is, before its first entry; a run without one leaves no trace. */
    public synchronized void setHeading(String heading) {
        this.heading = heading;
    }

    public void hide(String password) {
        passwords.add(password);
    }

    /** Adds an entry, unless it repeats the one before. */
    public synchronized void add(String message, @Nullable Throwable failure) {
        var text =
                SafeText.escape(passwords.leftOutOf(message))
                        + (failure == null
                                ? ""
                                : "\n" + OneLineLogging.traceOf(failure, passwords::leftOutOf));
        if (text.equals(last)) {
            return;
        }
        last = text;
        try {
            append((heading == null ? "" : entry(heading)) + entry(text));
            heading = null;
        } catch (IOException _) {
            // The user has been told what went wrong, and a complaint about the log would bury
            // that.
        }
    }

    private String entry(String text) {

        var start =
                Instant.now().truncatedTo(ChronoUnit.SECONDS)
                        + " ["
                        + ProcessHandle.current().pid()
                        + "] ";
        return text.substring(0, Math.min(text.length(), MAX_ENTRY_CHARACTERS))
                .lines()
                .collect(Collectors.joining("\n  ", start, "\n"));
    }

    private void append(String entries) throws IOException {
        var file = file();
        if (Files.exists(file) && Files.size(file) > MAX_BYTES) {
            Files.move(file, olderFile(), StandardCopyOption.REPLACE_EXISTING);
        }
        boolean isNew = !Files.exists(file);
        Files.createDirectories(folder.get());
        Files.write(
                file,
                ((isNew ? FIRST_LINE : "") + entries).getBytes(StandardCharsets.UTF_8),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
        if (isNew && FileSystems.getDefault().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        }
    }
}
