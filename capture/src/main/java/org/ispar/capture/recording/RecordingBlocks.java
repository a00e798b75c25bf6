package org.ispar.capture.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.ispar.capture.file.Pcapng;
import org.ispar.capture.network.LinkLayer;
import org.ispar.capture.network.UdpAddress;
import org.ispar.core.wire.WireWriter;
import org.ispar.protocol.packet.LoginRequest;

/**
 * The bytes of a recording: its header, then any number of packets. Every packet passes here, so no
 * login's password reaches a file.
 */
public final class RecordingBlocks {
    private static final long UNKNOWN_SECTION_LENGTH = -1;
    private static final int NO_SNAP_LENGTH = 0;
    private static final byte NANOSECONDS = 9;
    private static final int PACKET_FIELDS = 20;

    private RecordingBlocks() {}

    /** The section header, with the schema version, and the one interface. */
    public static byte[] header() {
        var section =
                new WireWriter()
                        .i32(Pcapng.BYTE_ORDER_MAGIC)
                        .u16(Pcapng.MAJOR_VERSION)
                        .u16(0)
                        .i64(UNKNOWN_SECTION_LENGTH);
        option(
                section,
                Pcapng.OPTION_COMMENT,
                (Pcapng.SCHEMA_PREFIX + Pcapng.SCHEMA).getBytes(UTF_8));
        option(section, Pcapng.OPTION_APPLICATION, "Ispar".getBytes(UTF_8));
        var link = new WireWriter().u16(LinkLayer.RAW).u16(0).i32(NO_SNAP_LENGTH);
        option(link, Pcapng.OPTION_TIME_RESOLUTION, new byte[] {NANOSECONDS});
        var out = new WireWriter();
        block(out, Pcapng.SECTION_HEADER, section);
        block(out, Pcapng.INTERFACE_DESCRIPTION, link);
        return out.toArray();
    }

    /** One datagram's block. The caller's bytes are neither changed nor kept. */
    public static byte[] packet(
            long epochNanos,
            UdpAddress source,
            UdpAddress destination,
            byte[] bytes,
            int offset,
            int length) {
        var payload =
                LoginRequest.withoutPassword(Arrays.copyOfRange(bytes, offset, offset + length));
        var frame = RawIpFrame.of(source, destination, payload);
        int size = Pcapng.BLOCK_OVERHEAD + PACKET_FIELDS + Pcapng.padded(frame.length);
        return ByteBuffer.allocate(size)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(Pcapng.ENHANCED_PACKET)
                .putInt(size)
                .putInt(0)
                .putInt((int) (epochNanos >>> Integer.SIZE))
                .putInt((int) epochNanos)
                .putInt(frame.length)
                .putInt(frame.length)
                .put(frame)
                .putInt(size - Integer.BYTES, size)
                .array();
    }

    private static void option(WireWriter out, int code, byte[] value) {
        out.u16(code).u16(value.length).bytes(value).align();
    }

    private static void block(WireWriter out, int type, WireWriter fieldsAndOptions) {
        option(fieldsAndOptions, Pcapng.OPTION_END, new byte[0]);
        int size = Pcapng.BLOCK_OVERHEAD + fieldsAndOptions.size();
        out.i32(type).i32(size).bytes(fieldsAndOptions.toArray()).i32(size);
    }
}
