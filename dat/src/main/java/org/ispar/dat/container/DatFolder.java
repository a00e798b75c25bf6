package org.ispar.dat.container;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds the game's files in a folder, whatever their letter case. */
public final class DatFolder {
    private static final String LANGUAGE_PREFIX = "client_local_";
    private static final String REMEDY =
            " Give the folder that holds " + FileKind.PORTAL.fileName() + ".";

    private DatFolder() {}

    /**
     * The files that are there. Where English is missing, any other language serves.
     *
     * @throws DatException if the folder can't be listed, or has none of them
     */
    public static Map<FileKind, Path> locate(Path folder) {
        var candidates = candidates(folder);
        var found = new EnumMap<FileKind, Path>(FileKind.class);
        for (var kind : FileKind.values()) {
            for (var path : candidates) {
                // Of names that differ only in case, the game's own spelling wins.
                if (name(path).equals(kind.fileName())
                        || (name(path).equalsIgnoreCase(kind.fileName())
                                && !found.containsKey(kind))) {
                    found.put(kind, path);
                }
            }
        }
        for (var path : candidates) {
            if (name(path).toLowerCase(Locale.ROOT).startsWith(LANGUAGE_PREFIX)) {
                found.putIfAbsent(FileKind.LANGUAGE, path);
            }
        }
        if (found.isEmpty()) {
            throw new DatException(
                    folder + ": there is none of the game's DAT files here." + REMEDY);
        }
        return found;
    }

    private static List<Path> candidates(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new DatException(
                    folder
                            + (Files.exists(folder) ? ": not a folder." : ": no such folder.")
                            + REMEDY);
        }
        try (var paths = Files.list(folder)) {
            return paths.filter(path -> name(path).toLowerCase(Locale.ROOT).endsWith(".dat"))
                    .sorted()
                    .toList();
        } catch (AccessDeniedException e) {
            throw new DatException(folder + ": permission to list it was denied", e);
        } catch (IOException | UncheckedIOException e) {
            throw new DatException(folder + ": can't be listed: " + e.getMessage(), e);
        }
    }

    private static String name(Path path) {
        return String.valueOf(path.getFileName());
    }
}
