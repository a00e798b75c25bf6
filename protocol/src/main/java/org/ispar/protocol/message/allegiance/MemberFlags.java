package org.ispar.protocol.message.allegiance;

import org.ispar.core.value.Flags;

/** A member's state, and which fields describe it. */
public final class MemberFlags extends Flags<MemberFlags> {
    public static final MemberFlags NONE = new MemberFlags(0x0);
    public static final MemberFlags LOGGED_IN = new MemberFlags(0x1);
    public static final MemberFlags UPDATE = new MemberFlags(0x2);
    public static final MemberFlags HAS_ALLEGIANCE_AGE = new MemberFlags(0x4);
    public static final MemberFlags HAS_PACKED_LEVEL = new MemberFlags(0x8);
    public static final MemberFlags MAY_PASSUP_EXPERIENCE = new MemberFlags(0x10);

    private MemberFlags(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static MemberFlags of(int bits) {
        return canonical(new MemberFlags(bits));
    }

    @Override
    protected MemberFlags withBits(int bits) {
        return of(bits);
    }
}
