package org.ispar.protocol.packet;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.ispar.core.wire.LittleEndian;
import org.ispar.core.wire.TextCoding;
import org.ispar.core.wire.WireReader;
import org.jspecify.annotations.Nullable;

/**
 * A datagram whose layout has been checked. It is a view: it copies nothing, and is good for as
 * long as its array is left alone. No content makes parsing or any accessor throw.
 */
public final class Packet {
    public static final int HEADER_BYTES = 20;

    /** The most that ACE, and so Ispar, puts after a header. */
    public static final int MAX_SENT_PAYLOAD_BYTES = 464;

    /** The largest datagram that ACE reads. It sends none larger either. */
    public static final int MAX_BYTES = 1024;

    static final int FLAGS = 4;
    static final int CHECKSUM = 8;
    static final int ID = 12;
    static final int TIME = 14;
    static final int SIZE = 16;
    static final int ITERATION = 18;

    private static final int CHECKSUM_STAND_IN = 0xBADD70DD;
    private static final int MALFORMED = -1;

    private final byte[] bytes;
    private final int start;
    private final int fragmentsStart;
    private final int end;

    /** The end is that of the last whole part. */
    Packet(byte[] bytes, int start, int fragmentsStart, int end) {
        this.bytes = bytes;
        this.start = start;
        this.fragmentsStart = fragmentsStart;
        this.end = end;
    }

    /** The packet that these bytes start with, or null if they hold no whole one. */
    public static @Nullable Packet parse(byte[] bytes, int offset, int length) {
        var packet = parseClipped(bytes, offset, length);
        return packet == null || packet.isClipped() ? null : packet;
    }

    public static @Nullable Packet parse(byte[] datagram) {
        return parse(datagram, 0, datagram.length);
    }

    /** Like {@link #parse}, but a packet whose end is missing gives the parts that are whole. */
    public static @Nullable Packet parseClipped(byte[] bytes, int offset, int length) {
        if (length < HEADER_BYTES) {
            return null;
        }
        int flags = LittleEndian.getInt(bytes, offset + FLAGS);
        if (flags == 0 || (flags & ~PacketFlags.KNOWN) != 0) {
            return null;
        }
        int body = offset + HEADER_BYTES;
        int end = body + LittleEndian.getU16(bytes, offset + SIZE);
        int readable = Math.min(end, offset + length);
        long headersEnd = OptionalHeaders.skip(flags, bytes, body, readable, end);
        if (headersEnd > readable) {
            return headersEnd > end ? null : new Packet(bytes, offset, body, body);
        }
        if (headersEnd < end && (flags & PacketFlags.FRAGMENTS) == 0) {
            return null;
        }
        int wholeEnd = skipFragments(bytes, (int) headersEnd, readable, end);
        return wholeEnd == MALFORMED ? null : new Packet(bytes, offset, (int) headersEnd, wholeEnd);
    }

    /** A copy of a sent datagram, marked as resent. It keeps its key. */
    public static byte[] resent(byte[] datagram) {
        var copy = datagram.clone();
        int flags = LittleEndian.getInt(copy, FLAGS);
        int marked = flags | PacketFlags.RESENT;
        LittleEndian.putInt(copy, FLAGS, marked);
        // The header is summed word by word, outside the key.
        LittleEndian.putInt(copy, CHECKSUM, LittleEndian.getInt(copy, CHECKSUM) + marked - flags);
        return copy;
    }

    /** The same, with another time in its header. */
    public static byte[] resent(byte[] datagram, int time) {
        var copy = resent(datagram);
        int before = Hash32.of(copy, 0, HEADER_BYTES);
        LittleEndian.putU16(copy, TIME, time);
        LittleEndian.putInt(
                copy,
                CHECKSUM,
                LittleEndian.getInt(copy, CHECKSUM) + Hash32.of(copy, 0, HEADER_BYTES) - before);
        return copy;
    }

    public int sequence() {
        return LittleEndian.getInt(bytes, start);
    }

    public int flags() {
        return LittleEndian.getInt(bytes, start + FLAGS);
    }

    /** Whether any of these {@link PacketFlags} is set. */
    public boolean has(int anyOf) {
        return (flags() & anyOf) != 0;
    }

    /** The sender's id: the one that the server gave the client, or the server's own. */
    public int id() {
        return LittleEndian.getU16(bytes, start + ID);
    }

    /** The low 16 bits of the sender's clock: seconds from ACE, half seconds from a client. */
    public int time() {
        return LittleEndian.getU16(bytes, start + TIME);
    }

    public int iteration() {
        return LittleEndian.getU16(bytes, start + ITERATION);
    }

    /** The length that the header claims, with the header. */
    public int length() {
        return HEADER_BYTES + LittleEndian.getU16(bytes, start + SIZE);
    }

    public boolean isClipped() {
        return end - start < length();
    }

    /**
     * Whether it takes a sequence of its own. The handshake has none, and a lone ack, a retransmit
     * request or GDLE's plain answer to an echo repeats the last one used.
     */
    public boolean isNumbered() {
        return has(
                PacketFlags.KEYED
                        | PacketFlags.FRAGMENTS
                        | PacketFlags.REJECT_RETRANSMIT
                        | PacketFlags.TIME_SYNC
                        | PacketFlags.ECHO_REQUEST
                        | PacketFlags.FLOW);
    }

    /** The optional headers, read anew on each call; none if a clip took part of them. */
    public List<OptionalHeader> headers() {
        int body = start + HEADER_BYTES;
        if (!has(PacketFlags.OPTIONAL_HEADERS) || (isClipped() && fragmentsStart == body)) {
            return List.of();
        }
        return OptionalHeaders.read(
                flags(),
                new WireReader(bytes, body, fragmentsStart - body, TextCoding.WINDOWS_1252));
    }

    /** The optional header of one type, if the packet has it. */
    public <T extends OptionalHeader> @Nullable T header(Class<T> type) {
        for (var header : headers()) {
            if (type.isInstance(header)) {
                return type.cast(header);
            }
        }
        return null;
    }

    /** The whole fragments. */
    public Iterable<Fragment> fragments() {
        return Fragments::new;
    }

    /** The key that the checksum was made with, if it is right: 0 for a plain packet. */
    public int key() {
        return fingerprint() ^ payloadHash();
    }

    /** A number that its content and its key decide, and that each copy of it shares. */
    public int fingerprint() {
        return LittleEndian.getInt(bytes, start + CHECKSUM) - headerHash();
    }

    /** Whether the packet is whole and plain, and its checksum is right. */
    public boolean isValidPlain() {
        return !has(PacketFlags.KEYED) && !isClipped() && key() == 0;
    }

    /** The same packet in an array of its own. */
    public Packet copy() {
        return new Packet(
                Arrays.copyOfRange(bytes, start, end), 0, fragmentsStart - start, end - start);
    }

    @Override
    public String toString() {
        return "Packet[%s, flags 0x%X, %d bytes]"
                .formatted(Integer.toUnsignedString(sequence()), flags(), length());
    }

    int checksumWith(int key) {
        return headerHash() + (payloadHash() ^ key);
    }

    private int headerHash() {
        return Hash32.of(bytes, start, HEADER_BYTES)
                - LittleEndian.getInt(bytes, start + CHECKSUM)
                + CHECKSUM_STAND_IN;
    }

    private int payloadHash() {
        int body = start + HEADER_BYTES;
        int sum = Hash32.of(bytes, body, fragmentsStart - body);
        // A fragment's header is whole words, so hashing it with its data gives the sum of the two.
        for (int at = fragmentsStart; at < end; at += Fragment.sizeAt(bytes, at)) {
            sum += Hash32.of(bytes, at, Fragment.sizeAt(bytes, at));
        }
        return sum;
    }

    private static int skipFragments(byte[] bytes, int from, int readable, int end) {
        int at = from;
        while (at + Fragment.HEADER_BYTES <= readable) {
            int next = at + Fragment.sizeAt(bytes, at);
            if (next > end || !Fragment.isValidAt(bytes, at)) {
                return MALFORMED;
            }
            if (next > readable) {
                return at;
            }
            at = next;
        }
        return at == end || readable < end ? at : MALFORMED;
    }

    private final class Fragments implements Iterator<Fragment> {
        private int at = fragmentsStart;

        @Override
        public boolean hasNext() {
            return at < end;
        }

        @Override
        public Fragment next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            var fragment = Fragment.read(bytes, at);
            at += fragment.size();
            return fragment;
        }
    }
}
