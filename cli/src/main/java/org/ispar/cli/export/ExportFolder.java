package org.ispar.cli.export;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import org.ispar.cli.export.format.ExportFile;
import org.ispar.cli.export.format.Selection;
import org.ispar.cli.io.Failure;
import org.ispar.core.files.FileFailures;

/** Where an export goes. No file takes its place until all are written whole. */
record ExportFolder(Path folder, List<ExportFile> files, boolean force) {
    /** Fails if the files could not be put there: better known before hours of reading. */
    void check() {
        var existing = folder.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            throw new Failure(
                    existing + ": it is not a folder that can be written to. Give another --out.");
        }
        for (var file : files) {
            var target = folder.resolve(file.name());
            if (Files.isDirectory(target)) {
                throw new Failure(target + ": a folder is in the way. Give another --out.");
            }
            if (!force && Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
                throw new Failure(
                        target
                                + ": it already exists. Give another --out, or add --force to replace it.");
            }
        }
    }

    boolean wouldReplace() {
        return files.stream().anyMatch(file -> Files.exists(folder.resolve(file.name())));
    }

    void write(Selection selection) {
        check();
        try {
            var drafts = Files.createTempDirectory(Files.createDirectories(folder), ".draft");
            try {
                for (var file : files) {
                    draft(file, selection, drafts.resolve(file.name()));
                }
                for (var file : files) {
                    Files.move(
                            drafts.resolve(file.name()),
                            folder.resolve(file.name()),
                            StandardCopyOption.ATOMIC_MOVE);
                }
            } finally {
                for (var file : files) {
                    Files.deleteIfExists(drafts.resolve(file.name()));
                }
                Files.delete(drafts);
            }
        } catch (IOException e) {
            throw new Failure(folder + ": can't write the export: " + FileFailures.reason(e), e);
        }
    }

    private static void draft(ExportFile file, Selection selection, Path path) throws IOException {
        // Unlike Files.newBufferedWriter, this one doesn't fail at half a surrogate pair.
        try (var out =
                new BufferedWriter(
                        new OutputStreamWriter(
                                Files.newOutputStream(path), StandardCharsets.UTF_8))) {
            file.contents().write(selection, out);
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }
}
