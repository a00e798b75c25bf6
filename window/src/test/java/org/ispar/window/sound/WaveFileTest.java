package org.ispar.window.sound;

import static org.assertj.core.api.Assertions.assertThat;

import javazoom.jl.decoder.Bitstream;
import org.ispar.dat.record.effect.Wave;
import org.ispar.testdats.OddObjects;
import org.ispar.window.SharedOddDats;
import org.junit.jupiter.api.Test;

class WaveFileTest {
    @Test
    void theOneMp3GoesToItsDecoderWithNoRiffAroundIt() throws Exception {
        var file = new WaveFile(SharedOddDats.DATS.get(Wave.class, OddObjects.HUM));

        assertThat(file.extension()).isEqualTo("mp3");
        assertThat(new Bitstream(file.read()).readFrame().frequency()).isEqualTo(32_000);
    }
}
