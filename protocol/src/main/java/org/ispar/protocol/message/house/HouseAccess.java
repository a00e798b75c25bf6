package org.ispar.protocol.message.house;

import org.ispar.core.value.Flags;

/** Who may enter a house besides its guests. */
public final class HouseAccess extends Flags<HouseAccess> {
    public static final HouseAccess NONE = new HouseAccess(0x0);
    public static final HouseAccess OPEN_HOUSE = new HouseAccess(0x1);
    public static final HouseAccess ALLEGIANCE_GUESTS = new HouseAccess(0x2);
    public static final HouseAccess ALLEGIANCE_STORAGE = new HouseAccess(0x4);

    private HouseAccess(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static HouseAccess of(int bits) {
        return canonical(new HouseAccess(bits));
    }

    @Override
    protected HouseAccess withBits(int bits) {
        return of(bits);
    }
}
