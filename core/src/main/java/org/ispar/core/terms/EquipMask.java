package org.ispar.core.terms;

import org.ispar.core.value.Flags;

/** Places on the body where things are worn or wielded. */
public final class EquipMask extends Flags<EquipMask> {
    public static final EquipMask NONE = new EquipMask(0x0);
    public static final EquipMask HEAD_WEAR = new EquipMask(0x1);
    public static final EquipMask CHEST_WEAR = new EquipMask(0x2);
    public static final EquipMask ABDOMEN_WEAR = new EquipMask(0x4);
    public static final EquipMask UPPER_ARM_WEAR = new EquipMask(0x8);
    public static final EquipMask LOWER_ARM_WEAR = new EquipMask(0x10);
    public static final EquipMask HAND_WEAR = new EquipMask(0x20);
    public static final EquipMask UPPER_LEG_WEAR = new EquipMask(0x40);
    public static final EquipMask LOWER_LEG_WEAR = new EquipMask(0x80);
    public static final EquipMask FOOT_WEAR = new EquipMask(0x100);
    public static final EquipMask CHEST_ARMOR = new EquipMask(0x200);
    public static final EquipMask ABDOMEN_ARMOR = new EquipMask(0x400);
    public static final EquipMask UPPER_ARM_ARMOR = new EquipMask(0x800);
    public static final EquipMask LOWER_ARM_ARMOR = new EquipMask(0x1000);
    public static final EquipMask UPPER_LEG_ARMOR = new EquipMask(0x2000);
    public static final EquipMask LOWER_LEG_ARMOR = new EquipMask(0x4000);
    public static final EquipMask NECK_WEAR = new EquipMask(0x8000);
    public static final EquipMask WRIST_WEAR_LEFT = new EquipMask(0x10000);
    public static final EquipMask WRIST_WEAR_RIGHT = new EquipMask(0x20000);
    public static final EquipMask FINGER_WEAR_LEFT = new EquipMask(0x40000);
    public static final EquipMask FINGER_WEAR_RIGHT = new EquipMask(0x80000);
    public static final EquipMask MELEE_WEAPON = new EquipMask(0x100000);
    public static final EquipMask SHIELD = new EquipMask(0x200000);
    public static final EquipMask MISSILE_WEAPON = new EquipMask(0x400000);
    public static final EquipMask MISSILE_AMMO = new EquipMask(0x800000);
    public static final EquipMask HELD = new EquipMask(0x1000000);
    public static final EquipMask TWO_HANDED = new EquipMask(0x2000000);
    public static final EquipMask TRINKET_ONE = new EquipMask(0x4000000);
    public static final EquipMask CLOAK = new EquipMask(0x8000000);
    public static final EquipMask SIGIL_ONE = new EquipMask(0x10000000);
    public static final EquipMask SIGIL_TWO = new EquipMask(0x20000000);
    public static final EquipMask SIGIL_THREE = new EquipMask(0x40000000);
    public static final EquipMask ARMOR = new EquipMask(0x7F00);
    public static final EquipMask JEWELRY = new EquipMask(0x7C0F8000);
    public static final EquipMask WRIST_WEAR = new EquipMask(0x30000);
    public static final EquipMask FINGER_WEAR = new EquipMask(0xC0000);
    public static final EquipMask SIGIL = new EquipMask(0x70000000);
    public static final EquipMask ANY_HAND = new EquipMask(0x3700000);

    private EquipMask(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static EquipMask of(int bits) {
        return canonical(new EquipMask(bits));
    }

    @Override
    protected EquipMask withBits(int bits) {
        return of(bits);
    }
}
