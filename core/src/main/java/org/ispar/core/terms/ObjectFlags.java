package org.ispar.core.terms;

import org.ispar.core.value.Flags;

/**
 * What an object is and allows: a door, a vendor, attackable, fixed in place. ACE calls it {@code
 * ObjectDescriptionFlag}.
 */
public final class ObjectFlags extends Flags<ObjectFlags> {
    public static final ObjectFlags NONE = new ObjectFlags(0x0);
    public static final ObjectFlags OPENABLE = new ObjectFlags(0x1);
    public static final ObjectFlags INSCRIBABLE = new ObjectFlags(0x2);
    public static final ObjectFlags STUCK = new ObjectFlags(0x4);
    public static final ObjectFlags PLAYER = new ObjectFlags(0x8);
    public static final ObjectFlags ATTACKABLE = new ObjectFlags(0x10);
    public static final ObjectFlags PLAYER_KILLER = new ObjectFlags(0x20);
    public static final ObjectFlags HIDDEN_ADMIN = new ObjectFlags(0x40);
    public static final ObjectFlags UI_HIDDEN = new ObjectFlags(0x80);
    public static final ObjectFlags BOOK = new ObjectFlags(0x100);
    public static final ObjectFlags VENDOR = new ObjectFlags(0x200);
    public static final ObjectFlags PK_SWITCH = new ObjectFlags(0x400);
    public static final ObjectFlags NPK_SWITCH = new ObjectFlags(0x800);
    public static final ObjectFlags DOOR = new ObjectFlags(0x1000);
    public static final ObjectFlags CORPSE = new ObjectFlags(0x2000);
    public static final ObjectFlags LIFESTONE = new ObjectFlags(0x4000);
    public static final ObjectFlags FOOD = new ObjectFlags(0x8000);
    public static final ObjectFlags HEALER = new ObjectFlags(0x10000);
    public static final ObjectFlags LOCKPICK = new ObjectFlags(0x20000);
    public static final ObjectFlags PORTAL = new ObjectFlags(0x40000);
    public static final ObjectFlags ADMIN = new ObjectFlags(0x100000);
    public static final ObjectFlags FREE_PK_STATUS = new ObjectFlags(0x200000);
    public static final ObjectFlags IMMUNE_CELL_RESTRICTIONS = new ObjectFlags(0x400000);
    public static final ObjectFlags REQUIRES_PACK_SLOT = new ObjectFlags(0x800000);
    public static final ObjectFlags RETAINED = new ObjectFlags(0x1000000);
    public static final ObjectFlags PK_LITE_STATUS = new ObjectFlags(0x2000000);
    public static final ObjectFlags INCLUDES_SECOND_HEADER = new ObjectFlags(0x4000000);
    public static final ObjectFlags BIND_STONE = new ObjectFlags(0x8000000);
    public static final ObjectFlags VOLATILE_RARE = new ObjectFlags(0x10000000);
    public static final ObjectFlags WIELD_ON_USE = new ObjectFlags(0x20000000);
    public static final ObjectFlags WIELD_LEFT = new ObjectFlags(0x40000000);

    private ObjectFlags(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static ObjectFlags of(int bits) {
        return canonical(new ObjectFlags(bits));
    }

    @Override
    protected ObjectFlags withBits(int bits) {
        return of(bits);
    }
}
