package org.ispar.capture.testing;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes capture files by the formats' specifications, with none of the product's code. */
public final class CaptureBytes {
    public static final int MICROSECONDS = 0xA1B2C3D4;
    public static final int NANOSECONDS = 0xA1B23C4D;

    private CaptureBytes() {}

    public static byte[] pcap(List<Datagram> datagrams) {
        return pcap(datagrams, ByteOrder.LITTLE_ENDIAN, MICROSECONDS, 101, "", "");
    }

    /** Each frame is the hex before, the IP packet, and the hex after. */
    public static byte[] pcap(
            List<Datagram> datagrams,
            ByteOrder order,
            int magic,
            int link,
            String before,
            String after) {
        var out = new ByteArrayOutputStream();
        out.writeBytes(
                ByteBuffer.allocate(24)
                        .order(order)
                        .putInt(magic)
                        .putChar((char) 2)
                        .putChar((char) 4)
                        .putLong(0)
                        .putInt(65535)
                        .putInt(link)
                        .array());
        for (var datagram : datagrams) {
            var frame =
                    join(
                            HexFormat.of().parseHex(before),
                            datagram.ip(),
                            HexFormat.of().parseHex(after));
            long fraction = datagram.nanos() % 1_000_000_000 / (magic == NANOSECONDS ? 1 : 1000);
            out.writeBytes(
                    words(
                            order,
                            (int) (datagram.nanos() / 1_000_000_000),
                            (int) fraction,
                            frame.length,
                            frame.length));
            out.writeBytes(frame);
        }
        return out.toByteArray();
    }

    public static byte[] section(ByteOrder order) {
        return block(
                order,
                0x0A0D0D0A,
                words(order, 0x1A2B3C4D),
                halves(order, 1, 0),
                words(order, -1, -1));
    }

    public static byte[] rawInterface(ByteOrder order, int resolution, long offsetSeconds) {
        return block(
                order,
                1,
                halves(order, 101, 0),
                words(order, 0),
                halves(order, 9, 1),
                new byte[] {(byte) resolution, 0, 0, 0},
                halves(order, 14, 8),
                ByteBuffer.allocate(8).order(order).putLong(offsetSeconds).array(),
                words(order, 0));
    }

    public static byte[] enhanced(ByteOrder order, int interfaceIndex, long ticks, byte[] frame) {
        return block(
                order,
                6,
                words(
                        order,
                        interfaceIndex,
                        (int) (ticks >>> 32),
                        (int) ticks,
                        frame.length,
                        frame.length),
                frame);
    }

    public static byte[] block(ByteOrder order, int type, byte[]... parts) {
        var body = join(parts);
        int length = 12 + (body.length + 3 & ~3);
        return ByteBuffer.allocate(length)
                .order(order)
                .putInt(type)
                .putInt(length)
                .put(body)
                .putInt(length - 4, length)
                .array();
    }

    public static byte[] words(ByteOrder order, int... values) {
        var buffer = ByteBuffer.allocate(4 * values.length).order(order);
        buffer.asIntBuffer().put(values);
        return buffer.array();
    }

    public static byte[] halves(ByteOrder order, int first, int second) {
        return ByteBuffer.allocate(4)
                .order(order)
                .putChar((char) first)
                .putChar((char) second)
                .array();
    }

    public static byte[] join(byte[]... parts) {
        var out = new ByteArrayOutputStream();
        for (var part : parts) {
            out.writeBytes(part);
        }
        return out.toByteArray();
    }

    public static byte[] gzip(byte[] content) {
        var out = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(out)) {
            gzip.write(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    public static byte[] zip(List<Map.Entry<String, byte[]>> entries) {
        var out = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(out)) {
            for (var entry : entries) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }
}
