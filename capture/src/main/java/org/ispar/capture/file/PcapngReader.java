package org.ispar.capture.file;

import java.io.IOException;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.ispar.capture.CaptureException;

/** The pcapng format: sections of blocks, each section with its own byte order and interfaces. */
final class PcapngReader implements FrameReader {
    /** A frame with as much again for its options. Blocks that aren't parsed may be any size. */
    private static final int MAX_PARSED_BLOCK = 2 * CapturedFrame.MAX_BYTES;

    /** As many as the obsolete block can number; a machine has a few. */
    private static final int MAX_INTERFACES = 1 << 16;

    private static final int SECTION_OPTIONS = 24;
    private static final int INTERFACE_OPTIONS = 16;
    private static final int PACKET_DATA = 28;
    private static final int SIMPLE_PACKET_DATA = 12;
    private static final int TRAILER = 4;
    private static final int OPTION_HEADER = 4;
    private static final int UNKNOWN_LINK = -1;

    private final ByteWindow window;
    private final CaptureWarnings warnings;
    private final Ending ending;
    private final List<CaptureInterface> interfaces = new ArrayList<>();
    private long frames;

    PcapngReader(ByteWindow window, CaptureWarnings warnings) {
        this.window = window;
        this.warnings = warnings;
        this.ending = new Ending(warnings);
    }

    @Override
    public boolean next(CapturedFrame frame) throws IOException {
        while (!ending.isReached()) {
            if (readBlock(frame)) {
                frames++;
                return true;
            }
        }
        return false;
    }

    /** True if the block was a frame. */
    private boolean readBlock(CapturedFrame frame) throws IOException {
        if (!window.request(Pcapng.BLOCK_OVERHEAD)) {
            return window.isEmpty() ? ending.clean() : ending.cut(frames);
        }
        int type = window.i32(0);
        if (type == Pcapng.SECTION_HEADER && !adoptByteOrder()) {
            return ending.damaged(frames, "a section has no byte-order mark");
        }
        long length = window.u32(4);
        int fixed = fixedPart(type);
        if (length < Math.max(fixed + TRAILER, Pcapng.BLOCK_OVERHEAD)
                || length % 4 != 0
                || (fixed > 0 && length > MAX_PARSED_BLOCK)) {
            return ending.damaged(frames, "a block claims " + length + " bytes");
        }
        if (fixed == 0) {
            return !window.skip(length) && ending.cut(frames);
        }
        return parseBlock(type, (int) length, frame);
    }

    private boolean parseBlock(int type, int length, CapturedFrame frame) throws IOException {
        if (!window.request(length)) {
            return ending.cut(frames);
        }
        int end = length - TRAILER;
        if (window.i32(end) != length) {
            return ending.damaged(frames, "a block's two lengths differ");
        }
        boolean isFrame = false;
        switch (type) {
            case Pcapng.SECTION_HEADER -> startSection(end);
            case Pcapng.INTERFACE_DESCRIPTION -> describeInterface(end);
            case Pcapng.SIMPLE_PACKET -> isFrame = simplePacket(end, frame);
            case Pcapng.OBSOLETE_PACKET -> isFrame = packet(window.u16(8), end, frame);
            default -> isFrame = packet(window.u32(8), end, frame);
        }
        window.consume(length);
        return isFrame;
    }

    /** The bytes before a block's variable part, or 0 for a block that is skipped. */
    private static int fixedPart(int type) {
        return switch (type) {
            case Pcapng.SECTION_HEADER -> SECTION_OPTIONS;
            case Pcapng.INTERFACE_DESCRIPTION -> INTERFACE_OPTIONS;
            case Pcapng.ENHANCED_PACKET, Pcapng.OBSOLETE_PACKET -> PACKET_DATA;
            case Pcapng.SIMPLE_PACKET -> SIMPLE_PACKET_DATA;
            default -> 0;
        };
    }

    private boolean adoptByteOrder() {
        window.order(ByteOrder.LITTLE_ENDIAN);
        if (window.i32(8) != Pcapng.BYTE_ORDER_MAGIC) {
            window.order(ByteOrder.BIG_ENDIAN);
        }
        return window.i32(8) == Pcapng.BYTE_ORDER_MAGIC;
    }

    private void startSection(int end) throws CaptureException {
        interfaces.clear();
        if (window.u16(12) != Pcapng.MAJOR_VERSION) {
            ending.damaged(frames, "a section is of the unknown pcapng version " + window.u16(12));
            return;
        }
        int comment =
                findOption(
                        Pcapng.OPTION_COMMENT,
                        Pcapng.SCHEMA_PREFIX.length() + 1,
                        SECTION_OPTIONS,
                        end);
        if (comment > 0 && isOfNewerSchema(comment)) {
            warnings.add(
                    "a newer Ispar made this recording; update Ispar to be sure of reading all of it");
        }
    }

    private boolean isOfNewerSchema(int comment) {
        var text = new StringBuilder();
        for (int i = 0; i < window.u16(comment - 2); i++) {
            text.append((char) window.u8(comment + i));
        }
        return text.toString().matches(Pcapng.SCHEMA_PREFIX + "\\d{1,9}")
                && Integer.parseInt(text.substring(Pcapng.SCHEMA_PREFIX.length())) > Pcapng.SCHEMA;
    }

    private void describeInterface(int end) throws CaptureException {
        if (interfaces.size() == MAX_INTERFACES) {
            ending.damaged(frames, "a section has more than " + MAX_INTERFACES + " interfaces");
            return;
        }
        int resolution = findOption(Pcapng.OPTION_TIME_RESOLUTION, 1, INTERFACE_OPTIONS, end);
        int offset = findOption(Pcapng.OPTION_TIME_OFFSET, Long.BYTES, INTERFACE_OPTIONS, end);
        interfaces.add(
                new CaptureInterface(
                        window.u16(8),
                        window.u32(12),
                        resolution > 0 ? window.u8(resolution) : CaptureInterface.MICROSECONDS,
                        offset > 0 ? window.i64(offset) : 0));
    }

    /** Where the value of the first such option starts, or 0. */
    private int findOption(int code, int leastLength, int start, int end) {
        int at = start;
        while (at + OPTION_HEADER <= end && window.u16(at) != Pcapng.OPTION_END) {
            int length = window.u16(at + 2);
            if (window.u16(at) == code
                    && length >= leastLength
                    && at + OPTION_HEADER + length <= end) {
                return at + OPTION_HEADER;
            }
            at += OPTION_HEADER + Pcapng.padded(length);
        }
        return 0;
    }

    private boolean packet(long interfaceIndex, int end, CapturedFrame frame)
            throws CaptureException {
        long length = window.u32(20);
        if (length > end - PACKET_DATA) {
            return ending.damaged(frames, "a frame is longer than its block");
        }
        if (interfaceIndex >= interfaces.size()) {
            return undescribed(frame);
        }
        var source = interfaces.get((int) interfaceIndex);
        window.show(frame, PACKET_DATA, (int) length, source.linkType());
        frame.stamp(source.epochNanos(window.u32(12) << Integer.SIZE | window.u32(16)));
        return true;
    }

    private boolean simplePacket(int end, CapturedFrame frame) {
        if (interfaces.isEmpty()) {
            return undescribed(frame);
        }
        var source = interfaces.getFirst();
        long length = Math.min(window.u32(8), end - SIMPLE_PACKET_DATA);
        if (source.snapLength() > 0) {
            length = Math.min(length, source.snapLength());
        }
        window.show(frame, SIMPLE_PACKET_DATA, (int) length, source.linkType());
        return true;
    }

    private boolean undescribed(CapturedFrame frame) {
        warnings.add(
                "some frames name an interface that the file doesn't describe, and are skipped");
        window.show(frame, 0, 0, UNKNOWN_LINK);
        return true;
    }
}
