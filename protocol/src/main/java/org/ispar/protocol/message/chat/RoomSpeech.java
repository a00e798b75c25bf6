package org.ispar.protocol.message.chat;

import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;

/**
 * What someone said in a room, in UTF-16. ACE writes only the low byte of a length of 256 or more,
 * and {@code lengthWrapped} notes that it did.
 */
@Wire
public record RoomSpeech(
        @U32 int roomId,
        String senderName,
        String text,
        boolean lengthWrapped,
        RoomSpeaker speaker) {
    private static final int LOW_BYTE = 0xFF;
    private static final int TWO_BYTE_LENGTH = 0x80;

    static RoomSpeech read(WireReader in) {
        int roomId = in.i32();
        var senderName = in.wideText(in.compressed());
        int claimed = in.compressed();
        int present = (in.remaining() - RoomSpeaker.BYTES) / Character.BYTES;
        boolean wrapped = present > LOW_BYTE && (present & LOW_BYTE) == claimed;
        return new RoomSpeech(
                roomId,
                senderName,
                in.wideText(wrapped ? present : claimed),
                wrapped,
                RoomSpeakerCodec.read(in));
    }

    void write(WireWriter out) {
        out.i32(roomId).compressed(senderName.length()).wideText(senderName);
        if (lengthWrapped) {
            out.u8(TWO_BYTE_LENGTH).u8(text.length() & LOW_BYTE);
        } else {
            out.compressed(text.length());
        }
        RoomSpeakerCodec.write(out.wideText(text), speaker);
    }
}
