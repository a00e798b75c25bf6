package org.ispar.practice.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.ispar.dat.container.FileKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PracticeDatsTest {
    @TempDir Path home;

    @Test
    void theVersionIsTheStartOfTheFilesHash() throws Exception {
        var digest = MessageDigest.getInstance("SHA-256");
        for (var kind : PracticeDats.FILES) {
            digest.update(Files.readAllBytes(BuiltDats.FOLDER.resolve(kind.fileName())));
        }
        var hash = HexFormat.of().formatHex(digest.digest(), 0, 4);

        assertThat(PracticeDats.VERSION)
                .as(
                        "the assets changed: set PracticeDats.VERSION to %s, so that caches are rebuilt",
                        hash)
                .isEqualTo(hash);
    }

    @Test
    void buildersThatRaceEachEndWithTheSameWholeFiles() throws Exception {
        var bothBuilding = new CyclicBarrier(2);
        Callable<Path> builder =
                () ->
                        PracticeDats.ensureBuilt(
                                home,
                                share -> {
                                    if (share == 0) {
                                        meet(bothBuilding);
                                    }
                                });

        try (var threads = Executors.newFixedThreadPool(2)) {
            for (var built : threads.invokeAll(Collections.nCopies(2, builder))) {
                assertHoldsExactlyThePracticeDats(built.get());
            }
        }
    }

    @Test
    void filesThatAreThereAreNotBuiltAgain() throws IOException {
        var folder = filledCache();
        var progress = new ArrayList<Double>();

        assertThat(PracticeDats.ensureBuilt(home, progress::add)).isEqualTo(folder);
        assertThat(progress).isEmpty();
    }

    @Test
    void aCacheThatAKilledBuilderOrAFullDiskDamagedIsMended() throws IOException {
        var folder = filledCache();
        var portal = folder.resolve(FileKind.PORTAL.fileName());
        Files.write(portal, Arrays.copyOf(Files.readAllBytes(portal), 5000));
        Files.delete(folder.resolve(FileKind.CELL.fileName()));
        Files.setLastModifiedTime(
                Files.createFile(folder.resolve("ispar-draft-old")), FileTime.fromMillis(1_000));
        var progress = new ArrayList<Double>();

        assertHoldsExactlyThePracticeDats(PracticeDats.ensureBuilt(home, progress::add));
        assertThat(progress).isSorted().startsWith(0.0).endsWith(1.0).hasSizeGreaterThan(10);
    }

    @Test
    void aUsersOwnDatsAreNeverReplaced() throws IOException {
        var theirs = Files.writeString(home.resolve("Client_Portal.DAT"), "the real game");

        assertThatThrownBy(() -> PracticeDats.writeTo(home, _ -> {}))
                .isInstanceOf(FileAlreadyExistsException.class)
                .hasMessageContaining("Client_Portal.DAT")
                .hasMessageContaining("choose an empty folder");
        assertThat(theirs).hasContent("the real game");
        assertThat(home.toFile().list()).containsExactly("Client_Portal.DAT");
    }

    private Path filledCache() throws IOException {
        var folder = Files.createDirectory(home.resolve("practice-dats-" + PracticeDats.VERSION));
        for (var kind : PracticeDats.FILES) {
            Files.copy(BuiltDats.FOLDER.resolve(kind.fileName()), folder.resolve(kind.fileName()));
        }
        return folder;
    }

    private static void assertHoldsExactlyThePracticeDats(Path folder) throws IOException {
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder(BuiltDats.FOLDER.toFile().list());
        for (var kind : PracticeDats.FILES) {
            assertThat(
                            Files.mismatch(
                                    folder.resolve(kind.fileName()),
                                    BuiltDats.FOLDER.resolve(kind.fileName())))
                    .as("first difference in %s", kind)
                    .isEqualTo(-1);
        }
    }

    private static void meet(CyclicBarrier barrier) {
        try {
            barrier.await(1, TimeUnit.MINUTES);
        } catch (Exception e) {
            throw new AssertionError("the other builder never started", e);
        }
    }
}
