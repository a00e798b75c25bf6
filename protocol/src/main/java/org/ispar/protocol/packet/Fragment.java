package org.ispar.protocol.packet;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.wire.LittleEndian;

/**
 * One piece of a message. Its data is a range of someone else's array, and is not copied.
 *
 * @param sequence the number of its message, counted in each direction
 * @param id the high half of that number; ACE makes no use of it
 * @param count how many pieces the message has
 * @param index which of them this is, from 0
 */
@SuppressWarnings("ArrayRecordComponent") // A view, which nobody compares.
public record Fragment(
        int sequence,
        int id,
        int count,
        int index,
        int queue,
        byte[] bytes,
        int offset,
        int length) {
    public static final int HEADER_BYTES = 16;

    /** A larger fragment voids its packet. */
    public static final int MAX_DATA_BYTES = 448;

    /** The id that ACE gives every message. */
    public static final int USUAL_ID = 0x8000_0000;

    private static final int ID = 4;
    private static final int COUNT = 8;
    private static final int SIZE = 10;
    private static final int INDEX = 12;
    private static final int QUEUE = 14;

    /** Cuts a message into its pieces. */
    public static List<Fragment> split(int sequence, int queue, byte[] message) {
        int count = Math.max(1, Math.ceilDiv(message.length, MAX_DATA_BYTES));
        var pieces = new ArrayList<Fragment>(count);
        for (int index = 0; index < count; index++) {
            int offset = index * MAX_DATA_BYTES;
            int length = Math.min(MAX_DATA_BYTES, message.length - offset);
            pieces.add(
                    new Fragment(sequence, USUAL_ID, count, index, queue, message, offset, length));
        }
        return pieces;
    }

    /** Which of retail's servers numbered its message; 0 from a client, ACE and GDLE. */
    public int origin() {
        return id >>> 16 & 0xFF;
    }

    /** The room that it takes in a packet. */
    public int size() {
        return HEADER_BYTES + length;
    }

    static int sizeAt(byte[] packet, int at) {
        return LittleEndian.getU16(packet, at + SIZE);
    }

    static boolean isValidAt(byte[] packet, int at) {
        int size = sizeAt(packet, at);
        return size >= HEADER_BYTES
                && size <= HEADER_BYTES + MAX_DATA_BYTES
                && LittleEndian.getU16(packet, at + INDEX)
                        < LittleEndian.getU16(packet, at + COUNT);
    }

    static Fragment read(byte[] packet, int at) {
        return new Fragment(
                LittleEndian.getInt(packet, at),
                LittleEndian.getInt(packet, at + ID),
                LittleEndian.getU16(packet, at + COUNT),
                LittleEndian.getU16(packet, at + INDEX),
                LittleEndian.getU16(packet, at + QUEUE),
                packet,
                at + HEADER_BYTES,
                sizeAt(packet, at) - HEADER_BYTES);
    }

    void write(byte[] packet, int at) {
        LittleEndian.putInt(packet, at, sequence);
        LittleEndian.putInt(packet, at + ID, id);
        LittleEndian.putU16(packet, at + COUNT, count);
        LittleEndian.putU16(packet, at + SIZE, size());
        LittleEndian.putU16(packet, at + INDEX, index);
        LittleEndian.putU16(packet, at + QUEUE, queue);
        System.arraycopy(bytes, offset, packet, at + HEADER_BYTES, length);
    }
}
