package org.ispar.core.terms;

import org.ispar.core.value.Named;

/**
 * Whether a skill is untrained, trained or specialised. ACE calls it {@code SkillAdvancementClass}.
 */
public final class Training extends Named {
    public static final Training INACTIVE = new Training(0);
    public static final Training UNTRAINED = new Training(1);
    public static final Training TRAINED = new Training(2);
    public static final Training SPECIALIZED = new Training(3);

    private Training(int value) {
        super(value);
    }

    /** The value with this number, named or not. */
    public static Training of(int value) {
        return canonical(new Training(value));
    }
}
