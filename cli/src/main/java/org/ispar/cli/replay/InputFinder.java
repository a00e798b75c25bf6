package org.ispar.cli.replay;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.ispar.capture.file.CaptureFile;
import org.ispar.capture.file.CaptureFormat;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.PathArguments;

/** Turns the command's arguments into files: a folder gives the captures under it, by name. */
final class InputFinder {
    static final String STANDARD_INPUT = "-";

    private static final Pattern CAPTURE_NAME =
            Pattern.compile("(?i)\\.(pcap|pcapng)(\\.gz|\\.zip|\\.7z)?$");

    private final InputStream standardInput;

    InputFinder(InputStream standardInput) {
        this.standardInput = standardInput;
    }

    List<Input> find(String argument) {
        if (argument.equals(STANDARD_INPUT)) {
            return List.of(
                    new Input(argument, 0, false, meter -> new CaptureFile(standardInput, meter)));
        }
        try {
            return PathArguments.all(argument).stream()
                    .flatMap(path -> find(path).stream())
                    .toList();
        } catch (Failure e) {
            return List.of(Input.unreadable(argument, new IOException(e.getMessage(), e)));
        }
    }

    private static List<Input> find(Path path) {
        var argument = path.toString();
        try {
            return Files.isDirectory(path)
                    ? search(path)
                    : List.of(Input.of(argument, path, Files.size(path), false));
        } catch (IOException e) {
            return List.of(Input.unreadable(argument, e));
        }
    }

    private static List<Input> search(Path folder) throws IOException {
        var walk = new Walk();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, walk);
        if (walk.found.isEmpty()) {
            throw new IOException("there is no capture in this folder or under it.");
        }
        walk.found.sort(Comparator.comparing(Input::name));
        return walk.found;
    }

    private static final class Walk extends SimpleFileVisitor<Path> {
        final List<Input> found = new ArrayList<>();

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (!attributes.isRegularFile()) {
                return FileVisitResult.CONTINUE;
            }
            try (var in = Files.newInputStream(file)) {
                var kind = CaptureFormat.of(in.readNBytes(CaptureFormat.MAGIC_BYTES));
                boolean expected =
                        kind == CaptureFormat.PCAP
                                || kind == CaptureFormat.PCAPNG
                                || CAPTURE_NAME.matcher(file.toString()).find();
                if (expected || kind.isPacked()) {
                    found.add(Input.of(file.toString(), file, attributes.size(), !expected));
                }
                return FileVisitResult.CONTINUE;
            } catch (IOException e) {
                return visitFileFailed(file, e);
            }
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException cause) {
            if (!(cause instanceof FileSystemLoopException)) {
                found.add(Input.unreadable(file.toString(), cause));
            }
            return FileVisitResult.CONTINUE;
        }
    }
}
