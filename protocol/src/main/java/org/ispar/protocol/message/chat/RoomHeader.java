package org.ispar.protocol.message.chat;

import org.ispar.core.wire.layout.Wire;

/**
 * What every message of the chat rooms starts with. Writers disagree on what the two sizes count,
 * so they are kept and not trusted.
 */
@Wire
public record RoomHeader(
        int size,
        int kind,
        int method,
        int targetType,
        int targetId,
        int transportType,
        int transportId,
        int cookie,
        int payloadSize) {
    static final int SPEECH = 1;
    static final int REQUEST = 3;
    static final int RECEIPT = 5;

    private static final int BY_NAME = 1;
    static final int BY_ID = 2;
    private static final int ACE_ADDRESS = 0x000B00B5;

    /** The header's bytes after its first size. */
    private static final int REST_BYTES = 32;

    /** A client's sizes count the bytes that follow them. */
    static RoomHeader fromClient(int payloadBytes) {
        return new RoomHeader(
                REST_BYTES + payloadBytes, REQUEST, BY_ID, 1, 0, 0, 0, 0, payloadBytes);
    }

    /** ACE's sizes count eight bytes more than follow them. */
    static RoomHeader fromServer(int kind, int payloadBytes) {
        int size = payloadBytes + 2 * Integer.BYTES;
        return new RoomHeader(
                REST_BYTES + size, kind, BY_NAME, 1, ACE_ADDRESS, 1, ACE_ADDRESS, 0, size);
    }
}
