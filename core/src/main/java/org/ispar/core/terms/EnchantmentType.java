package org.ispar.core.terms;

import org.ispar.core.value.Flags;

/** What an enchantment changes, and how. ACE calls it {@code EnchantmentTypeFlags}. */
public final class EnchantmentType extends Flags<EnchantmentType> {
    public static final EnchantmentType NONE = new EnchantmentType(0x0);
    public static final EnchantmentType ATTRIBUTE = new EnchantmentType(0x1);
    public static final EnchantmentType VITAL = new EnchantmentType(0x2);
    public static final EnchantmentType INT = new EnchantmentType(0x4);
    public static final EnchantmentType FLOAT = new EnchantmentType(0x8);
    public static final EnchantmentType SKILL = new EnchantmentType(0x10);
    public static final EnchantmentType BODY_DAMAGE_VALUE = new EnchantmentType(0x20);
    public static final EnchantmentType BODY_DAMAGE_VARIANCE = new EnchantmentType(0x40);
    public static final EnchantmentType BODY_ARMOR_VALUE = new EnchantmentType(0x80);
    public static final EnchantmentType SINGLE_STAT = new EnchantmentType(0x1000);
    public static final EnchantmentType MULTIPLE_STAT = new EnchantmentType(0x2000);
    public static final EnchantmentType MULTIPLICATIVE = new EnchantmentType(0x4000);
    public static final EnchantmentType ADDITIVE = new EnchantmentType(0x8000);
    public static final EnchantmentType ATTACK_SKILLS = new EnchantmentType(0x10000);
    public static final EnchantmentType DEFENSE_SKILLS = new EnchantmentType(0x20000);
    public static final EnchantmentType MULTIPLICATIVE_DEGRADE = new EnchantmentType(0x100000);
    public static final EnchantmentType ADDITIVE_DEGRADE = new EnchantmentType(0x200000);
    public static final EnchantmentType VITAE = new EnchantmentType(0x800000);
    public static final EnchantmentType COOLDOWN = new EnchantmentType(0x1000000);
    public static final EnchantmentType BENEFICIAL = new EnchantmentType(0x2000000);

    private EnchantmentType(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static EnchantmentType of(int bits) {
        return canonical(new EnchantmentType(bits));
    }

    @Override
    protected EnchantmentType withBits(int bits) {
        return of(bits);
    }
}
