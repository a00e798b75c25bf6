package org.ispar.core.terms;

import org.ispar.core.value.Flags;

/** What a launcher shoots, or what ammunition fits. */
public final class AmmoType extends Flags<AmmoType> {
    public static final AmmoType NONE = new AmmoType(0x0);
    public static final AmmoType ARROW = new AmmoType(0x1);
    public static final AmmoType BOLT = new AmmoType(0x2);
    public static final AmmoType ATLATL = new AmmoType(0x4);
    public static final AmmoType ARROW_CRYSTAL = new AmmoType(0x8);
    public static final AmmoType BOLT_CRYSTAL = new AmmoType(0x10);
    public static final AmmoType ATLATL_CRYSTAL = new AmmoType(0x20);
    public static final AmmoType ARROW_CHORIZITE = new AmmoType(0x40);
    public static final AmmoType BOLT_CHORIZITE = new AmmoType(0x80);
    public static final AmmoType ATLATL_CHORIZITE = new AmmoType(0x100);

    private AmmoType(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static AmmoType of(int bits) {
        return canonical(new AmmoType(bits));
    }

    @Override
    protected AmmoType withBits(int bits) {
        return of(bits);
    }
}
