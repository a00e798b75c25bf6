package org.ispar.protocol.message.chat;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.wire.layout.Wire;

/** Who speaks, and in which kind of room. It ends a request and a speech. */
@Wire
public record RoomSpeaker(int size, ObjectGuid guid, int result, ChatRoom room) {
    static final int BYTES = 16;

    public RoomSpeaker(ObjectGuid guid, ChatRoom room) {
        this(BYTES - Integer.BYTES, guid, 0, room);
    }
}
