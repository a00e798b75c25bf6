package org.ispar.protocol.message;

import org.ispar.core.wire.FieldSink;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.jspecify.annotations.Nullable;

/** The envelope of a game action, with its number among the actions of the session. */
public record ActionMessage(int sequence, GameAction action) implements ClientMessage {
    public static final int OPCODE = 0xF7B1;

    /** The action's type follows the opcode and the sequence. */
    static final int TYPE_OFFSET = 8;

    /** Null if the action's type is unknown. */
    static @Nullable ActionMessage read(WireReader in) {
        int sequence = in.i32();
        var action = GameActionCatalogue.read(in.i32(), in);
        return action == null ? null : new ActionMessage(sequence, action);
    }

    void write(WireWriter out) {
        out.i32(sequence).i32(GameActionCatalogue.opcodeOf(action));
        GameActionCatalogue.write(out, action);
    }

    void describeFields(FieldSink sink) {
        sink.name("sequence").integer(Integer.toUnsignedLong(sequence));
        GameActionCatalogue.describeFields(sink, action);
    }
}
