package org.ispar.core.terms;

import org.ispar.core.value.Flags;

/** The schools and levels that the spellbook shows. ACE calls it {@code SpellBookFilterOptions}. */
public final class SpellbookFilter extends Flags<SpellbookFilter> {
    public static final SpellbookFilter NONE = new SpellbookFilter(0x0);
    public static final SpellbookFilter CREATURE = new SpellbookFilter(0x1);
    public static final SpellbookFilter ITEM = new SpellbookFilter(0x2);
    public static final SpellbookFilter LIFE = new SpellbookFilter(0x4);
    public static final SpellbookFilter WAR = new SpellbookFilter(0x8);
    public static final SpellbookFilter LEVEL_1 = new SpellbookFilter(0x10);
    public static final SpellbookFilter LEVEL_2 = new SpellbookFilter(0x20);
    public static final SpellbookFilter LEVEL_3 = new SpellbookFilter(0x40);
    public static final SpellbookFilter LEVEL_4 = new SpellbookFilter(0x80);
    public static final SpellbookFilter LEVEL_5 = new SpellbookFilter(0x100);
    public static final SpellbookFilter LEVEL_6 = new SpellbookFilter(0x200);
    public static final SpellbookFilter LEVEL_7 = new SpellbookFilter(0x400);
    public static final SpellbookFilter LEVEL_8 = new SpellbookFilter(0x800);
    public static final SpellbookFilter LEVEL_9 = new SpellbookFilter(0x1000);
    public static final SpellbookFilter VOID = new SpellbookFilter(0x2000);

    private SpellbookFilter(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static SpellbookFilter of(int bits) {
        return canonical(new SpellbookFilter(bits));
    }

    @Override
    protected SpellbookFilter withBits(int bits) {
        return of(bits);
    }
}
