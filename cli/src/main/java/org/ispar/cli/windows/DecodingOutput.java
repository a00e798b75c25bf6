package org.ispar.cli.windows;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/** Passes UTF-8 on as text. A character that is split between two writes waits for its rest. */
final class DecodingOutput extends OutputStream {
    /** Older consoles refuse a long write. */
    private static final int CHUNK = 8192;

    interface Screen {
        void show(String text) throws IOException;
    }

    private final Screen screen;
    private final ByteBuffer waiting = ByteBuffer.allocate(CHUNK);
    private final CharBuffer text = CharBuffer.allocate(CHUNK);
    private final CharsetDecoder decoder =
            StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);

    DecodingOutput(Screen screen) {
        this.screen = screen;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            int count = Math.min(length - done, waiting.remaining());
            waiting.put(bytes, offset + done, count);
            done += count;
            decoder.decode(waiting.flip(), text.clear(), false);
            waiting.compact();
            screen.show(text.flip().toString());
        }
    }
}
