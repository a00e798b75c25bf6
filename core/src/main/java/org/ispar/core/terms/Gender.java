package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** A character's sex. */
public final class Gender extends Named {
    public static final Gender NONE = new Gender(0);
    public static final Gender MALE = new Gender(1);
    public static final Gender FEMALE = new Gender(2);

    private Gender(int value) {
        super(value);
    }

    /** The gender with this number, named or not. */
    public static Gender of(int value) {
        return canonical(new Gender(value));
    }
}
