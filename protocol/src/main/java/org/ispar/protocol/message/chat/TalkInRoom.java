package org.ispar.protocol.message.chat;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.If;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wide;
import org.ispar.core.wire.layout.Wire;
import org.ispar.protocol.message.ClientMessage;
import org.jspecify.annotations.Nullable;

/** Says something in a chat room. */
@Opcode(value = 0xF7DE, ace = "TurbineChat")
public record TalkInRoom(
        RoomHeader header,
        @If("isRequest") @Nullable Request request,
        @If("isReceipt") @Nullable RoomReceipt receipt)
        implements ClientMessage {
    /** The words, and a number of the client's choosing that the receipt repeats. */
    @Wire
    public record Request(
            int context,
            int response,
            int method,
            @U32 int roomId,
            @Wide @Count(Prefix.COMPRESSED) String text,
            RoomSpeaker speaker) {}

    /** A request to speak in the room with an id from {@link ChatRooms}. */
    public static TalkInRoom of(
            int context, int roomId, ChatRoom room, ObjectGuid speaker, String text) {
        var request =
                new Request(
                        context,
                        RoomHeader.BY_ID,
                        RoomHeader.BY_ID,
                        roomId,
                        text,
                        new RoomSpeaker(speaker, room));
        var payload = new WireWriter();
        TalkInRoomRequestCodec.write(payload, request);
        return new TalkInRoom(RoomHeader.fromClient(payload.size()), request, null);
    }

    static boolean isRequest(RoomHeader header) {
        return header.kind() == RoomHeader.REQUEST;
    }

    static boolean isReceipt(RoomHeader header) {
        return header.kind() == RoomHeader.RECEIPT;
    }
}
