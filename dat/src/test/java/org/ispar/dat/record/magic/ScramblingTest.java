package org.ispar.dat.record.magic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.junit.jupiter.api.Test;

class ScramblingTest {
    @Test
    void aLastNulIsNoPartOfTheText() {
        assertThat(Scrambling.read(new WireReader(new byte[] {2, 0, 0x14, 0}))).isEqualTo("A");
        assertThat(Scrambling.read(new WireReader(new byte[] {1, 0, 0, 0}))).isEmpty();
    }

    @Test
    void everyByteSurvivesTheSwap() {
        for (int stored = 1; stored < 256; stored++) {
            var bytes = new byte[] {1, 0, (byte) stored, 0};
            var out = new WireWriter();

            Scrambling.write(out, Scrambling.read(new WireReader(bytes)));

            assertThat(out.toArray()).isEqualTo(bytes);
        }
    }

    @Test
    void theFormulasKeyIsHashedFromSignedBytes() {
        // A curly apostrophe is 0x92, or -110: 0xFFFFFF92 with its top nibble folded in.
        int key = 0x0FFFFF62;
        var words = new WireWriter().i32(key + 7).bytes(new byte[28]).toArray();

        assertThat(Scrambling.readFormula(new WireReader(words), "", "’")).isEqualTo(List.of(7));
    }
}
