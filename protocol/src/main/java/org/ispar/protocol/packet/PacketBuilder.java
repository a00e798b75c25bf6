package org.ispar.protocol.packet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.ispar.core.wire.LittleEndian;
import org.ispar.core.wire.WireWriter;

/** Lays out one datagram. Its flags follow from its parts, which may be added in any order. */
public final class PacketBuilder {
    private static final byte[] NO_HEADERS = {};

    private final List<OptionalHeader> headers = new ArrayList<>();
    private final List<Fragment> fragments = new ArrayList<>();
    private int sequence;
    private int flags;
    private int id;
    private int time;
    private int iteration;
    private int fragmentBytes;

    /** Starts from every part of a packet but its checksum. */
    public static PacketBuilder from(Packet packet) {
        var builder =
                new PacketBuilder()
                        .sequence(packet.sequence())
                        .sender(packet.id(), packet.time(), packet.iteration());
        builder.flags = packet.flags() & (PacketFlags.RESENT | PacketFlags.FRAGMENTS);
        packet.headers().forEach(builder::add);
        packet.fragments().forEach(builder::add);
        return builder;
    }

    public PacketBuilder sequence(int value) {
        sequence = value;
        return this;
    }

    /** The low 16 bits of each are sent. */
    public PacketBuilder sender(int senderId, int senderTime, int senderIteration) {
        id = senderId;
        time = senderTime;
        iteration = senderIteration;
        return this;
    }

    /** Replaces any header of the same type. */
    public PacketBuilder add(OptionalHeader header) {
        headers.removeIf(other -> other.getClass() == header.getClass());
        headers.add(header);
        flags |= OptionalHeaders.flagOf(header);
        return this;
    }

    public PacketBuilder add(Fragment fragment) {
        fragments.add(fragment);
        fragmentBytes += fragment.size();
        flags |= PacketFlags.FRAGMENTS;
        return this;
    }

    public byte[] plain() {
        return build(flags, 0);
    }

    public byte[] keyed(int key) {
        return build(flags | PacketFlags.KEYED, key);
    }

    private byte[] build(int allFlags, int key) {
        var optional = optionalHeaders();
        var bytes = new byte[Packet.HEADER_BYTES + optional.length + fragmentBytes];
        LittleEndian.putInt(bytes, 0, sequence);
        LittleEndian.putInt(bytes, Packet.FLAGS, allFlags);
        LittleEndian.putU16(bytes, Packet.ID, id);
        LittleEndian.putU16(bytes, Packet.TIME, time);
        LittleEndian.putU16(bytes, Packet.SIZE, bytes.length - Packet.HEADER_BYTES);
        LittleEndian.putU16(bytes, Packet.ITERATION, iteration);
        System.arraycopy(optional, 0, bytes, Packet.HEADER_BYTES, optional.length);
        int fragmentsStart = Packet.HEADER_BYTES + optional.length;
        int at = fragmentsStart;
        for (var fragment : fragments) {
            fragment.write(bytes, at);
            at += fragment.size();
        }
        LittleEndian.putInt(
                bytes, Packet.CHECKSUM, new Packet(bytes, 0, fragmentsStart, at).checksumWith(key));
        return bytes;
    }

    private byte[] optionalHeaders() {
        if (headers.isEmpty()) {
            return NO_HEADERS;
        }
        var out = new WireWriter();
        headers.sort(Comparator.comparingInt(OptionalHeaders::flagOf));
        headers.forEach(header -> OptionalHeaders.write(header, out));
        return out.toArray();
    }
}
