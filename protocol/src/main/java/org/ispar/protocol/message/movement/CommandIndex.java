package org.ispar.protocol.message.movement;

import org.ispar.core.terms.MotionCommand;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;

/** A command as its low 16 bits. */
final class CommandIndex {
    private CommandIndex() {}

    static MotionCommand read(WireReader in) {
        return MotionCommand.ofIndex(in.u16());
    }

    static void write(WireWriter out, MotionCommand command) {
        out.u16(command.index());
    }
}
