package org.ispar.capture.file;

import java.io.IOException;
import java.io.InputStream;
import org.ispar.capture.CaptureException;

/** Refuses a file that unpacks to far more than any capture does, at whatever depth of packing. */
final class ExpansionGuard {
    /** Game traffic packs to about a fifth; deflate can reach a thousandth. */
    static final int MAX_RATIO = 100;

    /** So much may be unpacked at any ratio. */
    static final long FREE_BYTES = 64L << 20;

    private final ReadMeter observer;
    private long stored;
    private long unpacked;

    ExpansionGuard(ReadMeter observer) {
        this.observer = observer;
    }

    void countStored(int bytes) throws IOException {
        stored += bytes;
        observer.count(bytes);
    }

    /** Counts the file's own bytes. */
    InputStream stored(InputStream file) {
        return new Metered(file, this::countStored);
    }

    /** Counts what comes out of a decompressor. */
    InputStream unpacked(InputStream decompressor) {
        return new Metered(decompressor, count -> unpacked += count);
    }

    private final class Metered extends InputStream {
        private final InputStream in;
        private final ReadMeter meter;

        Metered(InputStream in, ReadMeter meter) {
            this.in = in;
            this.meter = meter;
        }

        @Override
        public int read() throws IOException {
            var one = new byte[1];
            return readNBytes(one, 0, 1) == 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int count = in.read(into, offset, length);
            meter.count(Math.max(count, 0));
            if (unpacked > FREE_BYTES + stored * MAX_RATIO) {
                throw new CaptureException(
                        "it expands to more than "
                                + MAX_RATIO
                                + " times its size, which no real capture does. If you trust it, unpack it first.");
            }
            return count;
        }

        /** Leaves the stream open: an archive goes on after the entry that is being closed. */
        @Override
        public void close() {}
    }
}
