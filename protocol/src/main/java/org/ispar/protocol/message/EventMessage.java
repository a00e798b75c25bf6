package org.ispar.protocol.message;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.FieldSink;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.jspecify.annotations.Nullable;

/** The envelope of a game event: whom it is for, and its number among the events of the session. */
public record EventMessage(ObjectGuid recipient, int sequence, GameEvent event)
        implements ServerMessage {
    public static final int OPCODE = 0xF7B0;

    /** The event's type follows the opcode, the recipient and the sequence. */
    static final int TYPE_OFFSET = 12;

    /** Null if the type is unknown. A message that needs no envelope comes out of it. */
    static @Nullable ServerMessage read(WireReader in) {
        var recipient = in.guid();
        int sequence = in.i32();
        int type = in.i32();
        var event = GameEventCatalogue.read(type, in);
        return event == null
                ? ServerMessageCatalogue.read(type, in)
                : new EventMessage(recipient, sequence, event);
    }

    void write(WireWriter out) {
        out.guid(recipient).i32(sequence).i32(GameEventCatalogue.opcodeOf(event));
        GameEventCatalogue.write(out, event);
    }

    void describeFields(FieldSink sink) {
        sink.name("recipient").identity(recipient);
        sink.name("sequence").integer(Integer.toUnsignedLong(sequence));
        GameEventCatalogue.describeFields(sink, event);
    }
}
