package org.ispar.protocol.message.appraisal;

import org.ispar.core.value.Flags;

/** What the thing on a hook is good for. */
public final class HookedKind extends Flags<HookedKind> {
    public static final HookedKind NONE = new HookedKind(0x0);
    public static final HookedKind INSCRIBABLE = new HookedKind(0x1);
    public static final HookedKind IS_HEALER = new HookedKind(0x2);
    public static final HookedKind IS_FOOD = new HookedKind(0x4);
    public static final HookedKind IS_LOCKPICK = new HookedKind(0x8);

    private HookedKind(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static HookedKind of(int bits) {
        return canonical(new HookedKind(bits));
    }

    @Override
    protected HookedKind withBits(int bits) {
        return of(bits);
    }
}
