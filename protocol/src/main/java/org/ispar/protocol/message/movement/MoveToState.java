package org.ispar.protocol.message.movement;

import org.ispar.core.space.Position;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;
import org.ispar.protocol.message.GameAction;

/** The player's keys changed. It cancels whatever the server was walking the player to. */
@Opcode(value = 0xF61C, ace = "MoveToState")
public record MoveToState(
        RawMotion motion, Position position, ReportStamps stamps, @Aligned @U8 int contact)
        implements GameAction {
    /** The bit of {@link #contact} for feet on the ground. */
    public static final int GROUNDED = 0x1;

    /** The bit of {@link #contact} for winding up a jump from a stand. */
    public static final int STANDING_LONG_JUMP = 0x2;
}
