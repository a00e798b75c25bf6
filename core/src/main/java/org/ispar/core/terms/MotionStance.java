package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** How a body is held, which picks the animations of its other motions. */
public final class MotionStance extends Named {
    public static final MotionStance HAND_COMBAT = new MotionStance(0x8000003C);
    public static final MotionStance NON_COMBAT = new MotionStance(0x8000003D);
    public static final MotionStance SWORD_COMBAT = new MotionStance(0x8000003E);
    public static final MotionStance BOW_COMBAT = new MotionStance(0x8000003F);
    public static final MotionStance SWORD_SHIELD_COMBAT = new MotionStance(0x80000040);
    public static final MotionStance CROSSBOW_COMBAT = new MotionStance(0x80000041);
    public static final MotionStance UNUSED_COMBAT = new MotionStance(0x80000042);
    public static final MotionStance SLING_COMBAT = new MotionStance(0x80000043);
    public static final MotionStance TWO_HANDED_SWORD_COMBAT = new MotionStance(0x80000044);
    public static final MotionStance TWO_HANDED_STAFF_COMBAT = new MotionStance(0x80000045);
    public static final MotionStance DUAL_WIELD_COMBAT = new MotionStance(0x80000046);
    public static final MotionStance THROWN_WEAPON_COMBAT = new MotionStance(0x80000047);
    public static final MotionStance GRAZE = new MotionStance(0x80000048);
    public static final MotionStance MAGIC = new MotionStance(0x80000049);
    public static final MotionStance BOW_NO_AMMO = new MotionStance(0x800000E8);
    public static final MotionStance CROSSBOW_NO_AMMO = new MotionStance(0x800000E9);
    public static final MotionStance ATLATL_COMBAT = new MotionStance(0x8000013B);
    public static final MotionStance THROWN_SHIELD_COMBAT = new MotionStance(0x8000013C);
    public static final MotionStance NONE = new MotionStance(0x00000000);

    private MotionStance(int value) {
        super(value);
    }

    /** The stance with this number, named or not. */
    public static MotionStance of(int value) {
        return canonical(new MotionStance(value));
    }
}
