package org.ispar.protocol.packet;

import org.ispar.core.wire.LittleEndian;

/** The sum that every checksum is made of. */
public final class Hash32 {
    private Hash32() {}

    /** The length, each whole word, and the last few bytes taken from the top of a word down. */
    public static int of(byte[] bytes, int offset, int length) {
        int sum = length << 16;
        int tail = offset + (length & ~3);
        for (int at = offset; at < tail; at += Integer.BYTES) {
            sum += LittleEndian.getInt(bytes, at);
        }
        for (int i = 0; i < (length & 3); i++) {
            sum += (bytes[tail + i] & 0xFF) << (24 - 8 * i);
        }
        return sum;
    }
}
