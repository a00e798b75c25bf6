package org.ispar.protocol.message.movement;

import java.util.List;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Using;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/**
 * A body's motion as others are told it. What is absent has its default: out of combat, standing
 * ready, at speed 1.
 */
@Wire(builder = true)
public record InterpretedMotion(
        @U32 int flags,
        @IfSet(0x1) @Nullable @Using(StanceIndex.class) MotionStance stance,
        @IfSet(0x2) @Nullable @Using(CommandIndex.class) MotionCommand forward,
        @IfSet(0x8) @Nullable @Using(CommandIndex.class) MotionCommand sidestep,
        @IfSet(0x20) @Nullable @Using(CommandIndex.class) MotionCommand turn,
        @IfSet(0x4) @Nullable Float forwardSpeed,
        @IfSet(0x10) @Nullable Float sidestepSpeed,
        @IfSet(0x40) @Nullable Float turnSpeed,
        @Aligned @Count(by = "actionCount") List<MotionAction> actions) {
    /** Standing ready. */
    public static final InterpretedMotion STILL =
            new InterpretedMotion(0, null, null, null, null, null, null, null, List.of());

    private static final int FLAG_BITS = 7;

    /** Puts the number of actions above the flags, where the wire has it. */
    public InterpretedMotion {
        flags = (flags & ((1 << FLAG_BITS) - 1)) | (actions.size() << FLAG_BITS);
    }

    static int actionCount(int flags) {
        return flags >>> FLAG_BITS;
    }
}
