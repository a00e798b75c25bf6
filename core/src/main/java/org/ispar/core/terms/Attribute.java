package org.ispar.core.terms;

import org.ispar.core.value.Named;

/**
 * One of the six stats that skills and vitals are calculated from. ACE calls it {@code
 * PropertyAttribute}.
 */
public final class Attribute extends Named {
    public static final Attribute NONE = new Attribute(0);
    public static final Attribute STRENGTH = new Attribute(1);
    public static final Attribute ENDURANCE = new Attribute(2);
    public static final Attribute QUICKNESS = new Attribute(3);
    public static final Attribute COORDINATION = new Attribute(4);
    public static final Attribute FOCUS = new Attribute(5);
    public static final Attribute SELF = new Attribute(6);

    private Attribute(int value) {
        super(value);
    }

    /** The attribute with this number, named or not. */
    public static Attribute of(int value) {
        return canonical(new Attribute(value));
    }
}
