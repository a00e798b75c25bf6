package org.ispar.window.launcher;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ispar.dat.container.DatException;
import org.ispar.dat.container.DatFolder;
import org.ispar.dat.container.FileKind;
import org.jspecify.annotations.Nullable;

/** Where the game's installer, Wine and the community's guides put the DAT files. */
public final class UsualDatFolders {
    private static final List<String> ON_A_DRIVE =
            List.of(
                    "Turbine/Asheron's Call",
                    "Program Files (x86)/Turbine/Asheron's Call",
                    "Program Files/Turbine/Asheron's Call",
                    "Games/Asheron's Call",
                    "Asheron's Call",
                    "ACE/Dats");

    /** Wine's own, and those of Lutris, Bottles and CrossOver. */
    private static final List<String> WINE_PREFIXES =
            List.of(
                    ".wine",
                    "Games/asherons-call",
                    ".local/share/bottles/bottles/Asherons-Call",
                    "Library/Application Support/CrossOver/Bottles/Asheron's Call");

    private UsualDatFolders() {}

    /** Those that hold the files of a world, the known ones first. It reads the disk. */
    public static List<Path> find(List<String> known, Map<String, String> environment, Path home) {
        var drives =
                Stream.of(
                                paths(environment.get("SystemDrive"))
                                        .map(drive -> Path.of(drive + "/")),
                                paths(environment.get("WINEPREFIX"))
                                        .map(prefix -> prefix.resolve("drive_c")),
                                WINE_PREFIXES.stream()
                                        .map(prefix -> home.resolve(prefix, "drive_c")),
                                Stream.of(home))
                        .flatMap(Function.identity());
        return Stream.of(
                        known.stream().flatMap(UsualDatFolders::paths),
                        drives.flatMap(drive -> ON_A_DRIVE.stream().map(drive::resolve)),
                        Stream.of(home.resolve("ac")))
                .flatMap(Function.identity())
                .map(folder -> folder.toAbsolutePath().normalize())
                .distinct()
                .filter(UsualDatFolders::holdsAWorld)
                .toList();
    }

    private static Stream<Path> paths(@Nullable String name) {
        try {
            return Stream.ofNullable(name)
                    .filter(text -> !text.isBlank())
                    .map(Path::of)
                    .toList()
                    .stream();
        } catch (InvalidPathException _) {
            return Stream.empty();
        }
    }

    private static boolean holdsAWorld(Path folder) {
        try {
            return DatFolder.locate(folder)
                    .keySet()
                    .containsAll(Set.of(FileKind.PORTAL, FileKind.CELL));
        } catch (DatException _) {
            return false;
        }
    }
}
