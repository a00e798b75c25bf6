package org.ispar.window.sound;

import com.badlogic.gdx.files.FileHandle;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.ispar.dat.record.effect.Wave;

/** A Wave as the file that libGDX's decoders expect. */
final class WaveFile extends FileHandle {
    private static final int MP3 = 0x55;
    private static final int PCM_HEADER_BYTES = 16;

    /** Of the chunks' names and sizes, after the file's own. */
    private static final int FRAMING_BYTES = 20;

    private final Wave wave;

    WaveFile(Wave wave) {
        super(wave.id() + (isMp3(wave) ? ".mp3" : ".wav"));
        this.wave = wave;
    }

    @Override
    public InputStream read() {
        var data = wave.data().toArray();
        if (isMp3(wave)) {
            return new ByteArrayInputStream(data);
        }
        int size = FRAMING_BYTES + PCM_HEADER_BYTES + data.length;
        var riff = ByteBuffer.allocate(size + 8).order(ByteOrder.LITTLE_ENDIAN);
        riff.put(ascii("RIFF")).putInt(size).put(ascii("WAVEfmt ")).putInt(PCM_HEADER_BYTES);
        riff.put(Arrays.copyOf(wave.header().toArray(), PCM_HEADER_BYTES))
                .put(ascii("data"))
                .putInt(data.length)
                .put(data);
        return new ByteArrayInputStream(riff.array());
    }

    private static boolean isMp3(Wave wave) {
        var header = wave.header().toArray();
        return header.length > 0 && header[0] == MP3;
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
