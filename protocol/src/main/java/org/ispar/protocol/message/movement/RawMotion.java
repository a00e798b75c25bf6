package org.ispar.protocol.message.movement;

import java.util.List;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.ispar.core.wire.terms.HoldKey;
import org.jspecify.annotations.Nullable;

/** The keys that a player holds. Running is walking forward with the run key held. */
@Wire(builder = true)
public record RawMotion(
        @U32 int flags,
        @IfSet(0x1) @Nullable HoldKey holdKey,
        @IfSet(0x2) @Nullable MotionStance stance,
        @IfSet(0x4) @Nullable MotionCommand forward,
        @IfSet(0x8) @Nullable HoldKey forwardHoldKey,
        @IfSet(0x10) @Nullable Float forwardSpeed,
        @IfSet(0x20) @Nullable MotionCommand sidestep,
        @IfSet(0x40) @Nullable HoldKey sidestepHoldKey,
        @IfSet(0x80) @Nullable Float sidestepSpeed,
        @IfSet(0x100) @Nullable MotionCommand turn,
        @IfSet(0x200) @Nullable HoldKey turnHoldKey,
        @IfSet(0x400) @Nullable Float turnSpeed,
        @Count(by = "actionCount") List<MotionAction> actions) {
    private static final int FLAG_BITS = 11;

    /** Puts the number of actions above the flags, where the wire has it. */
    public RawMotion {
        flags = (flags & ((1 << FLAG_BITS) - 1)) | (actions.size() << FLAG_BITS);
    }

    static int actionCount(int flags) {
        return flags >>> FLAG_BITS;
    }
}
