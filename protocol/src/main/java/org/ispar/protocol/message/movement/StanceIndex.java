package org.ispar.protocol.message.movement;

import org.ispar.core.terms.MotionStance;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;

/** A stance as its low 16 bits. */
final class StanceIndex {
    private StanceIndex() {}

    static MotionStance read(WireReader in) {
        return MotionStance.ofIndex(in.u16());
    }

    static void write(WireWriter out, MotionStance stance) {
        out.u16(stance.index());
    }
}
