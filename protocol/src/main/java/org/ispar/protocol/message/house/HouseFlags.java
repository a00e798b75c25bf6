package org.ispar.protocol.message.house;

import org.ispar.core.value.Flags;

/** Whether a dwelling is for sale, and to whom. */
public final class HouseFlags extends Flags<HouseFlags> {
    public static final HouseFlags NONE = new HouseFlags(0x0);
    public static final HouseFlags ACTIVE = new HouseFlags(0x1);
    public static final HouseFlags REQUIRES_MONARCH = new HouseFlags(0x2);

    private HouseFlags(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static HouseFlags of(int bits) {
        return canonical(new HouseFlags(bits));
    }

    @Override
    protected HouseFlags withBits(int bits) {
        return of(bits);
    }
}
