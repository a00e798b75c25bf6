package org.ispar.bundle;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Windows' and macOS's icon files, each of which can wrap one PNG of 256 by 256 pixels. */
final class IconFormats {
    private IconFormats() {}

    static byte[] ico(byte[] png) {
        int header = 22;
        var out = ByteBuffer.allocate(header + png.length).order(ByteOrder.LITTLE_ENDIAN);
        out.putShort((short) 0).putShort((short) 1).putShort((short) 1); // One image, an icon.
        out.putInt(0); // A width and height of 0 mean 256; there is no palette.
        out.putShort((short) 1).putShort((short) 32); // One plane of 32 bits.
        return out.putInt(png.length).putInt(header).put(png).array();
    }

    static byte[] icns(byte[] png) {
        return chunk("icns", chunk("ic08", png));
    }

    private static byte[] chunk(String type, byte[] body) {
        int size = 8 + body.length;
        return ByteBuffer.allocate(size)
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .putInt(size)
                .put(body)
                .array();
    }
}
