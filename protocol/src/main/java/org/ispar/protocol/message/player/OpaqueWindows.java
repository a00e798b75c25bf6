package org.ispar.protocol.message.player;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;

/** Finds the end of window settings that can't be read: they don't state their length. */
final class OpaqueWindows {
    private static final int CONTENT_BYTES = 8;
    private static final int EQUIPPED_BYTES = 12;

    private OpaqueWindows() {}

    /**
     * They end where the two lists of a {@link PlayerDescription} would fill the rest exactly, or
     * else with the message.
     */
    static int lengthIn(Bytes rest) {
        var words = rest.asBuffer().order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 0; at < rest.length(); at += Integer.BYTES) {
            if (afterList(words, afterList(words, at, CONTENT_BYTES), EQUIPPED_BYTES)
                    == rest.length()) {
                return at;
            }
        }
        return rest.length();
    }

    /** Reads the options of a {@link SetOptions}, where no lists follow, whatever it looks like. */
    static PlayerOptions read(WireReader in) {
        var options = PlayerOptionsCodec.read(in);
        if (!(options.windows() instanceof WindowSettings.Opaque(var bytes))) {
            return options;
        }
        in.rewindTo(in.offset() - bytes.length());
        return options.withWindows(new WindowSettings.Opaque(in.bytes(in.remaining())));
    }

    static void write(WireWriter out, PlayerOptions options) {
        PlayerOptionsCodec.write(out, options);
    }

    private static long afterList(ByteBuffer words, long at, int bytesEach) {
        return at > words.limit() - Integer.BYTES
                ? Long.MAX_VALUE
                : at + Integer.BYTES + Integer.toUnsignedLong(words.getInt((int) at)) * bytesEach;
    }
}
