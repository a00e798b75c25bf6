package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** Where a blow landed. ACE calls it {@code DamageLocation}. */
public final class BodyPart extends Named {
    public static final BodyPart HEAD = new BodyPart(0);
    public static final BodyPart CHEST = new BodyPart(1);
    public static final BodyPart ABDOMEN = new BodyPart(2);
    public static final BodyPart UPPER_ARM = new BodyPart(3);
    public static final BodyPart LOWER_ARM = new BodyPart(4);
    public static final BodyPart HAND = new BodyPart(5);
    public static final BodyPart UPPER_LEG = new BodyPart(6);
    public static final BodyPart LOWER_LEG = new BodyPart(7);
    public static final BodyPart FOOT = new BodyPart(8);

    private BodyPart(int value) {
        super(value);
    }

    /** The part with this number, named or not. */
    public static BodyPart of(int value) {
        return canonical(new BodyPart(value));
    }
}
