package org.ispar.protocol.message.movement;

import org.ispar.core.terms.MotionCommand;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.Using;
import org.ispar.core.wire.layout.Wire;

/** A motion that plays once, such as a blow or a wave. */
@Wire
public record MotionAction(
        @Using(CommandIndex.class) MotionCommand command, @U16 int packedStamp, float speed) {
    private static final int AUTONOMOUS = 0x8000;

    /** Keeps the low 15 bits of the stamp. */
    public static MotionAction of(
            MotionCommand command, int stamp, boolean autonomous, float speed) {
        return new MotionAction(
                command, (stamp & (AUTONOMOUS - 1)) | (autonomous ? AUTONOMOUS : 0), speed);
    }

    /** The 15-bit counter by which a client plays each action only once. */
    public int stamp() {
        return packedStamp & ~AUTONOMOUS;
    }
}
