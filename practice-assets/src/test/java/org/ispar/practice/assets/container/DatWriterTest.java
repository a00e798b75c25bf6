package org.ispar.practice.assets.container;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Random;
import org.ispar.core.identity.DataId;
import org.ispar.dat.container.DatFile;
import org.ispar.dat.container.FileKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatWriterTest {
    @TempDir Path folder;

    /** With the iteration record, 60 fill one node and 3,842 fill two levels. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 60, 61, 62, 3842, 3843, 3844, 9000})
    void recordsOfAnySizeAddedInAnyOrderAreAllFoundAgain(int count) throws IOException {
        var path = folder.resolve("cells.dat");
        try (var writer = new DatWriter(path, FileKind.CELL, 7)) {
            for (int i = 0; i < count; i++) {
                writer.add(id(i), content(i));
            }
            writer.finish(DataId.NONE);
        }

        try (var arena = Arena.ofConfined()) {
            var file = DatFile.open(path, FileKind.CELL, arena);
            var listed = new ArrayList<DataId>();
            file.forEach(entry -> listed.add(entry.id()));
            assertThat(listed).isSorted().hasSize(count + 1);
            for (int i = 0; i < count; i++) {
                assertThat(file.read(file.find(id(i)))).isEqualTo(content(i));
            }
        }
    }

    @Test
    void anIdThatIsAddedTwiceIsRefused() throws IOException {
        try (var writer = new DatWriter(folder.resolve("twice.dat"), FileKind.PORTAL, 1)) {
            writer.add(new DataId(0x01000001), new byte[1]);
            writer.add(new DataId(0x01000001), new byte[2]);

            assertThatThrownBy(() -> writer.finish(DataId.NONE))
                    .hasMessage("record 0x01000001 was added twice");
        }
    }

    /** Scattered over all 32 bits, since ids sort unsigned. */
    private static DataId id(int i) {
        return new DataId((i + 1) * 0x9E3779B1);
    }

    private static byte[] content(int i) {
        var bytes = new byte[i % 760];
        new Random(i).nextBytes(bytes);
        return bytes;
    }
}
