package org.ispar.core.terms;

import org.ispar.core.value.Flags;

/**
 * The parts of the body that a garment covers, under or over. ACE calls it {@code CoverageMask}.
 */
public final class Coverage extends Flags<Coverage> {
    public static final Coverage NONE = new Coverage(0x0);
    public static final Coverage UNDERWEAR_UPPER_LEGS = new Coverage(0x2);
    public static final Coverage UNDERWEAR_LOWER_LEGS = new Coverage(0x4);
    public static final Coverage UNDERWEAR_CHEST = new Coverage(0x8);
    public static final Coverage UNDERWEAR_ABDOMEN = new Coverage(0x10);
    public static final Coverage UNDERWEAR_UPPER_ARMS = new Coverage(0x20);
    public static final Coverage UNDERWEAR_LOWER_ARMS = new Coverage(0x40);
    public static final Coverage OUTERWEAR_UPPER_LEGS = new Coverage(0x100);
    public static final Coverage OUTERWEAR_LOWER_LEGS = new Coverage(0x200);
    public static final Coverage OUTERWEAR_CHEST = new Coverage(0x400);
    public static final Coverage OUTERWEAR_ABDOMEN = new Coverage(0x800);
    public static final Coverage OUTERWEAR_UPPER_ARMS = new Coverage(0x1000);
    public static final Coverage OUTERWEAR_LOWER_ARMS = new Coverage(0x2000);
    public static final Coverage HEAD = new Coverage(0x4000);
    public static final Coverage HANDS = new Coverage(0x8000);
    public static final Coverage FEET = new Coverage(0x10000);

    private Coverage(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static Coverage of(int bits) {
        return canonical(new Coverage(bits));
    }

    @Override
    protected Coverage withBits(int bits) {
        return of(bits);
    }
}
