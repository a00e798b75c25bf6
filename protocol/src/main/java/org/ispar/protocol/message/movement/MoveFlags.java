package org.ispar.protocol.message.movement;

import org.ispar.core.value.Flags;

/** What a body may and must do on its way to a goal. */
public final class MoveFlags extends Flags<MoveFlags> {
    public static final MoveFlags NONE = new MoveFlags(0x0);
    public static final MoveFlags CAN_WALK = new MoveFlags(0x1);
    public static final MoveFlags CAN_RUN = new MoveFlags(0x2);
    public static final MoveFlags CAN_SIDESTEP = new MoveFlags(0x4);
    public static final MoveFlags CAN_WALK_BACKWARDS = new MoveFlags(0x8);
    public static final MoveFlags CAN_CHARGE = new MoveFlags(0x10);
    public static final MoveFlags FAIL_WALK = new MoveFlags(0x20);
    public static final MoveFlags USE_FINAL_HEADING = new MoveFlags(0x40);
    public static final MoveFlags STICKY = new MoveFlags(0x80);
    public static final MoveFlags MOVE_AWAY = new MoveFlags(0x100);
    public static final MoveFlags MOVE_TOWARDS = new MoveFlags(0x200);
    public static final MoveFlags USE_SPHERES = new MoveFlags(0x400);
    public static final MoveFlags SET_HOLD_KEY = new MoveFlags(0x800);
    public static final MoveFlags AUTONOMOUS = new MoveFlags(0x1000);
    public static final MoveFlags MODIFY_RAW_STATE = new MoveFlags(0x2000);
    public static final MoveFlags MODIFY_INTERPRETED_STATE = new MoveFlags(0x4000);
    public static final MoveFlags CANCEL_MOVE_TO = new MoveFlags(0x8000);
    public static final MoveFlags STOP_COMPLETELY = new MoveFlags(0x10000);
    public static final MoveFlags DISABLE_JUMP_DURING_LINK = new MoveFlags(0x20000);

    private MoveFlags(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static MoveFlags of(int bits) {
        return canonical(new MoveFlags(bits));
    }

    @Override
    protected MoveFlags withBits(int bits) {
        return of(bits);
    }
}
