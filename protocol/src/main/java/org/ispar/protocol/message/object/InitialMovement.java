package org.ispar.protocol.message.object;

import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.Wire;
import org.ispar.protocol.message.movement.MovementKind;
import org.ispar.protocol.message.movement.MovementKindCodec;
import org.jspecify.annotations.Nullable;

/**
 * What an object is doing as it is created. On the wire a size comes first, and if that is 0
 * nothing follows.
 */
@Wire
public record InitialMovement(@Nullable MovementKind movement, boolean autonomous) {
    static InitialMovement read(WireReader in) {
        int size = in.i32();
        if (size == 0) {
            return new InitialMovement(null, false);
        }
        int start = in.offset();
        var movement = MovementKindCodec.read(in);
        int taken = in.offset() - start;
        if (taken != size) {
            throw in.malformed(
                    "takes "
                            + taken
                            + " bytes, where its size says "
                            + Integer.toUnsignedString(size));
        }
        return new InitialMovement(movement, in.bool());
    }

    void write(WireWriter out) {
        if (movement == null) {
            out.i32(0);
            return;
        }
        var body = new WireWriter();
        MovementKindCodec.write(body, movement);
        out.i32(body.size()).bytes(body.toArray()).bool(autonomous);
    }
}
