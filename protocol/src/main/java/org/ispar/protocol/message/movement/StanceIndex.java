package org.ispar.protocol.message.movement;

import java.util.Map;
import java.util.stream.Collectors;
import org.ispar.core.terms.MotionStance;
import org.ispar.core.value.Named;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;

/** A stance as its low 16 bits. */
final class StanceIndex {
    private static final Map<Integer, MotionStance> BY_INDEX =
            Named.all(MotionStance.class).stream()
                    .collect(Collectors.toUnmodifiableMap(StanceIndex::indexOf, stance -> stance));

    private StanceIndex() {}

    static MotionStance read(WireReader in) {
        int index = in.u16();
        var named = BY_INDEX.get(index);
        return named == null ? MotionStance.of(index) : named;
    }

    static void write(WireWriter out, MotionStance stance) {
        out.u16(indexOf(stance));
    }

    private static int indexOf(MotionStance stance) {
        return stance.value() & 0xFFFF;
    }
}
