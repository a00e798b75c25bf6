package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** The skill that a spell is cast with. */
public final class MagicSchool extends Named {
    public static final MagicSchool NONE = new MagicSchool(0);
    public static final MagicSchool WAR_MAGIC = new MagicSchool(1);
    public static final MagicSchool LIFE_MAGIC = new MagicSchool(2);
    public static final MagicSchool ITEM_ENCHANTMENT = new MagicSchool(3);
    public static final MagicSchool CREATURE_ENCHANTMENT = new MagicSchool(4);
    public static final MagicSchool VOID_MAGIC = new MagicSchool(5);

    private MagicSchool(int value) {
        super(value);
    }

    /** The school with this number, named or not. */
    public static MagicSchool of(int value) {
        return canonical(new MagicSchool(value));
    }
}
