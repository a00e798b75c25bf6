package org.ispar.core.terms;

import org.ispar.core.value.Flags;

/** The tints that an icon takes from magic or an element. */
public final class UiEffects extends Flags<UiEffects> {
    public static final UiEffects NONE = new UiEffects(0x0);
    public static final UiEffects MAGICAL = new UiEffects(0x1);
    public static final UiEffects POISONED = new UiEffects(0x2);
    public static final UiEffects BOOST_HEALTH = new UiEffects(0x4);
    public static final UiEffects BOOST_MANA = new UiEffects(0x8);
    public static final UiEffects BOOST_STAMINA = new UiEffects(0x10);
    public static final UiEffects FIRE = new UiEffects(0x20);
    public static final UiEffects LIGHTNING = new UiEffects(0x40);
    public static final UiEffects FROST = new UiEffects(0x80);
    public static final UiEffects ACID = new UiEffects(0x100);
    public static final UiEffects BLUDGEONING = new UiEffects(0x200);
    public static final UiEffects SLASHING = new UiEffects(0x400);
    public static final UiEffects PIERCING = new UiEffects(0x800);
    public static final UiEffects NETHER = new UiEffects(0x1000);

    private UiEffects(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static UiEffects of(int bits) {
        return canonical(new UiEffects(bits));
    }

    @Override
    protected UiEffects withBits(int bits) {
        return of(bits);
    }
}
