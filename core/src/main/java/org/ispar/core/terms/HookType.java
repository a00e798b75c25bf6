package org.ispar.core.terms;

import org.ispar.core.value.Flags;

/** Where in a house a hook is, or where a thing may hang. */
public final class HookType extends Flags<HookType> {
    public static final HookType NONE = new HookType(0x0);
    public static final HookType FLOOR = new HookType(0x1);
    public static final HookType WALL = new HookType(0x2);
    public static final HookType CEILING = new HookType(0x4);
    public static final HookType YARD = new HookType(0x8);
    public static final HookType ROOF = new HookType(0x10);

    private HookType(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static HookType of(int bits) {
        return canonical(new HookType(bits));
    }

    @Override
    protected HookType withBits(int bits) {
        return of(bits);
    }
}
