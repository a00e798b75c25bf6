package org.ispar.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Random;
import org.ispar.cli.io.OutputLost;
import org.junit.jupiter.api.Test;

class SpoolTest {
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final Spool spool = new Spool();

    @Test
    void whatOutgrowsMemoryStillComesOutInOrder() {
        var bytes = new byte[3 * Spool.MAX_BYTES_IN_MEMORY];
        new Random(1).nextBytes(bytes);

        for (int at = 0; at < bytes.length; at += 4096) {
            if (at == bytes.length - 8192) {
                spool.release(new PrintStream(printed));
            }
            spool.write(bytes, at, 4096);
        }

        assertThat(printed.toByteArray()).isEqualTo(bytes);
    }

    @Test
    void aReaderThatHasGoneStopsTheReplay() {
        var closed = new PrintStream(printed);
        closed.close();
        spool.release(closed);

        assertThatThrownBy(() -> spool.write(new byte[1 << 20], 0, 1 << 20))
                .isInstanceOf(OutputLost.class);
    }
}
