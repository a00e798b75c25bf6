package org.ispar.window.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UsualDatFoldersTest {
    @TempDir private Path home;

    @Test
    void foldersWithAWorldAreFoundOnceEachAndTheKnownOnesFirst() throws IOException {
        var wine =
                install(
                        ".wine/drive_c/Turbine/Asheron's Call",
                        "client_portal.dat",
                        "client_cell_1.dat");
        var prefix =
                install(
                        "prefix/drive_c/Games/Asheron's Call",
                        "Client_Portal.dat",
                        "CLIENT_CELL_1.DAT");
        var known = install("ac", "client_portal.dat", "client_cell_1.dat");
        install("Asheron's Call", "client_portal.dat");

        assertThat(
                        UsualDatFolders.find(
                                List.of(
                                        known.toString(),
                                        home.resolve("gone").toString(),
                                        "no\0path"),
                                Map.of("WINEPREFIX", home.resolve("prefix").toString()),
                                home))
                .containsExactly(known, prefix, wine);
    }

    private Path install(String name, String... files) throws IOException {
        var folder = Files.createDirectories(home.resolve(name));
        for (var file : files) {
            Files.createFile(folder.resolve(file));
        }
        return folder;
    }
}
