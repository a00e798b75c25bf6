package org.ispar.dat.container;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.zip.InflaterInputStream;
import org.ispar.core.wire.LittleEndian;

/** Unpacks a compressed record: its plain size in 32 bits, and then zlib. */
final class Inflation {
    static final int SIZE_WORD = 4;

    private Inflation() {}

    static long plainSize(byte[] stored) {
        return Integer.toUnsignedLong(LittleEndian.getInt(stored, 0));
    }

    static byte[] inflate(byte[] stored, int maxSize) throws Damage {
        if (stored.length < SIZE_WORD) {
            throw new Damage("it is compressed, and too short to hold its size");
        }
        long claimed = plainSize(stored);
        if (claimed > maxSize) {
            throw new Damage(
                    "it is compressed, and claims an impossible size of " + claimed + " bytes");
        }
        try (var zlib =
                new InflaterInputStream(
                        new ByteArrayInputStream(stored, SIZE_WORD, stored.length - SIZE_WORD))) {
            // This allocates as the bytes come, so a false size costs nothing.
            var plain = zlib.readNBytes((int) claimed);
            if (plain.length != claimed || zlib.read() >= 0) {
                throw new Damage(
                        "it is compressed, and does not unpack to the "
                                + claimed
                                + " bytes that it claims");
            }
            return plain;
        } catch (IOException e) {
            throw new Damage("it is compressed, and can't be unpacked: " + e.getMessage());
        }
    }
}
