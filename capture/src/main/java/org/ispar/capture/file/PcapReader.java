package org.ispar.capture.file;

import java.io.IOException;
import java.nio.ByteOrder;

/** The classic pcap format: one header, then a record for each frame. */
final class PcapReader implements FrameReader {
    private static final int MICROSECOND_MAGIC = 0xA1B2C3D4;
    private static final int NANOSECOND_MAGIC = 0xA1B23C4D;

    /** A patched tcpdump of old Linux systems, whose records have eight more bytes of header. */
    private static final int EXTENDED_MAGIC = 0xA1B2CD34;

    private static final int FILE_HEADER = 24;
    private static final int LINK_TYPE_OFFSET = 20;

    /** The bits above announce a frame check sequence, which the UDP length makes harmless. */
    private static final int LINK_TYPE_MASK = 0xFFFF;

    private static final int RECORD_HEADER = 16;
    private static final int EXTENDED_RECORD_HEADER = 24;
    private static final long NANOS_PER_SECOND = 1_000_000_000L;

    private final ByteWindow window;
    private final Ending ending;
    private int recordHeader;
    private int linkType;
    private long nanosPerTick;
    private long frames;

    PcapReader(ByteWindow window, CaptureWarnings warnings) {
        this.window = window;
        this.ending = new Ending(warnings);
    }

    static boolean startsWith(int magic) {
        return isMagic(magic) || isMagic(Integer.reverseBytes(magic));
    }

    @Override
    public boolean next(CapturedFrame frame) throws IOException {
        if (ending.isReached() || (recordHeader == 0 && !readFileHeader())) {
            return false;
        }
        if (!window.request(recordHeader)) {
            return window.isEmpty() ? ending.clean() : ending.cut(frames);
        }
        long length = window.u32(8);
        if (length > CapturedFrame.MAX_BYTES) {
            return ending.damaged(frames, "a record claims " + length + " bytes");
        }
        if (!window.request(recordHeader + (int) length)) {
            return ending.cut(frames);
        }
        window.show(frame, recordHeader, (int) length, linkType);
        frame.stamp(window.u32(0) * NANOS_PER_SECOND + window.u32(4) * nanosPerTick);
        window.consume(recordHeader + (int) length);
        frames++;
        return true;
    }

    private boolean readFileHeader() throws IOException {
        if (!window.request(FILE_HEADER)) {
            return ending.cut(0);
        }
        if (!isMagic(window.i32(0))) {
            window.order(ByteOrder.BIG_ENDIAN);
        }
        int magic = window.i32(0);
        nanosPerTick = magic == NANOSECOND_MAGIC ? 1 : 1000;
        recordHeader = magic == EXTENDED_MAGIC ? EXTENDED_RECORD_HEADER : RECORD_HEADER;
        linkType = window.i32(LINK_TYPE_OFFSET) & LINK_TYPE_MASK;
        window.consume(FILE_HEADER);
        return true;
    }

    private static boolean isMagic(int word) {
        return word == MICROSECOND_MAGIC || word == NANOSECOND_MAGIC || word == EXTENDED_MAGIC;
    }
}
