package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** The key of a property whose value is a 64-bit number. ACE calls it {@code PropertyInt64}. */
public final class LongProperty extends Named {
    public static final LongProperty NONE = new LongProperty(0);
    public static final LongProperty TOTAL_EXPERIENCE = new LongProperty(1);
    public static final LongProperty AVAILABLE_EXPERIENCE = new LongProperty(2);
    public static final LongProperty AUGMENTATION_COST = new LongProperty(3);
    public static final LongProperty ITEM_TOTAL_XP = new LongProperty(4);
    public static final LongProperty ITEM_BASE_XP = new LongProperty(5);
    public static final LongProperty AVAILABLE_LUMINANCE = new LongProperty(6);
    public static final LongProperty MAXIMUM_LUMINANCE = new LongProperty(7);
    public static final LongProperty INTERACTION_REQS = new LongProperty(8);

    private LongProperty(int value) {
        super(value);
    }

    /** The key with this number, named or not. */
    public static LongProperty of(int value) {
        return canonical(new LongProperty(value));
    }
}
