package org.ispar.protocol.message;

import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;

/** An amount that can pass two thousand million, such as experience, in 32 unsigned bits. */
public final class Unsigned32 {
    private Unsigned32() {}

    public static long read(WireReader in) {
        return Integer.toUnsignedLong(in.i32());
    }

    public static void write(WireWriter out, long value) {
        if (value >>> Integer.SIZE != 0) {
            throw new IllegalArgumentException(value + " does not fit in 32 bits");
        }
        out.i32((int) value);
    }
}
