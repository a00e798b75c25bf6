package org.ispar.protocol.message.movement;

import java.util.Map;
import java.util.stream.Collectors;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.value.Named;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;

/** A command as its low 16 bits. */
final class CommandIndex {
    private static final Map<Integer, MotionCommand> BY_INDEX =
            Named.all(MotionCommand.class).stream()
                    .collect(
                            Collectors.toUnmodifiableMap(
                                    CommandIndex::indexOf, command -> command));

    private CommandIndex() {}

    static MotionCommand read(WireReader in) {
        int index = in.u16();
        var named = BY_INDEX.get(index);
        return named == null ? MotionCommand.of(index) : named;
    }

    static void write(WireWriter out, MotionCommand command) {
        out.u16(indexOf(command));
    }

    private static int indexOf(MotionCommand command) {
        return command.value() & 0xFFFF;
    }
}
