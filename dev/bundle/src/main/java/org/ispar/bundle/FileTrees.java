package org.ispar.bundle;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.Map;

/** Whole folders: listed, merged, emptied and zipped. */
final class FileTrees {
    private static final Map<String, Object> WITH_PERMISSIONS =
            Map.of("enablePosixFileAttributes", true, "create", true);

    private FileTrees() {}

    static List<Path> list(Path folder) throws IOException {
        try (var files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    static Path emptied(Path folder) throws IOException {
        delete(folder);
        return Files.createDirectories(folder);
    }

    static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            for (var file : walk(folder).reversed()) {
                if (!Files.isSymbolicLink(file)) {
                    // Windows won't delete what is read-only, as jpackage's launcher is.
                    var _ = file.toFile().setWritable(true);
                }
                Files.delete(file);
            }
        }
    }

    /** Moves all that is in one folder into another, which may have folders of the same names. */
    static void merge(Path from, Path to) throws IOException {
        for (var file : list(from)) {
            var target = to.resolve(file.getFileName());
            if (Files.isDirectory(target)) {
                merge(file, target);
            } else {
                Files.move(file, target);
            }
        }
    }

    static void unzip(Path archive, Path into) throws IOException {
        try (var zip = FileSystems.newFileSystem(archive, WITH_PERMISSIONS)) {
            for (var top : list(zip.getPath("/"))) {
                copy(top, into);
            }
        }
    }

    /** A link is stored as its file, which every unpacker understands. */
    static void zip(Path folder, Path archive) throws IOException {
        try (var zip = FileSystems.newFileSystem(archive, WITH_PERMISSIONS)) {
            copy(folder, zip.getPath("/"));
        }
    }

    /** Keeps the permissions, and the times, by which the start-up cache knows its jars. */
    private static void copy(Path folder, Path into) throws IOException {
        for (var file : walk(folder)) {
            var target = into.resolve(String.valueOf(folder.getFileName()));
            for (var name : folder.relativize(file)) {
                target = target.resolve(name.toString());
            }
            if (Files.isDirectory(file)) {
                Files.createDirectories(target);
                continue;
            }
            try (var in = Files.newInputStream(file)) {
                Files.copy(in, target);
            }
            Files.setLastModifiedTime(target, Files.getLastModifiedTime(file));
            var from = Files.getFileAttributeView(file, PosixFileAttributeView.class);
            var to = Files.getFileAttributeView(target, PosixFileAttributeView.class);
            if (from != null && to != null) {
                to.setPermissions(from.readAttributes().permissions());
            }
        }
    }

    private static List<Path> walk(Path folder) throws IOException {
        try (var files = Files.walk(folder)) {
            return files.sorted().toList();
        }
    }
}
