package org.ispar.protocol.message.chat;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.If;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;
import org.jspecify.annotations.Nullable;

/** Someone speaks in a chat room, or the server acknowledges a {@link TalkInRoom}. */
@Opcode(value = 0xF7DE, ace = "TurbineChat")
public record HearRoom(
        RoomHeader header,
        @If("isSpeech") @Nullable RoomSpeech speech,
        @If("isReceipt") @Nullable RoomReceipt receipt)
        implements ServerMessage {
    /** A speech, as ACE frames it. */
    public static HearRoom ofSpeech(
            int roomId, ChatRoom room, ObjectGuid sender, String senderName, String text) {
        var speech = new RoomSpeech(roomId, senderName, text, false, new RoomSpeaker(sender, room));
        var payload = new WireWriter();
        speech.write(payload);
        return new HearRoom(RoomHeader.fromServer(RoomHeader.SPEECH, payload.size()), speech, null);
    }

    /** The receipt for the request with this context. */
    public static HearRoom ofReceipt(int context) {
        return new HearRoom(
                RoomHeader.fromServer(RoomHeader.RECEIPT, RoomReceipt.BYTES),
                null,
                new RoomReceipt(context, RoomHeader.BY_ID, RoomHeader.BY_ID, 0));
    }

    static boolean isSpeech(RoomHeader header) {
        return header.kind() == RoomHeader.SPEECH;
    }

    static boolean isReceipt(RoomHeader header) {
        return header.kind() == RoomHeader.RECEIPT;
    }
}
