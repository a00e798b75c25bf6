package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** What a yes-or-no question from the server is about. */
public final class ConfirmationType extends Named {
    public static final ConfirmationType NONE = new ConfirmationType(0);
    public static final ConfirmationType SWEAR_ALLEGIANCE = new ConfirmationType(1);
    public static final ConfirmationType ALTER_SKILL = new ConfirmationType(2);
    public static final ConfirmationType ALTER_ATTRIBUTE = new ConfirmationType(3);
    public static final ConfirmationType FELLOWSHIP = new ConfirmationType(4);
    public static final ConfirmationType CRAFT_INTERACTION = new ConfirmationType(5);
    public static final ConfirmationType AUGMENTATION = new ConfirmationType(6);
    public static final ConfirmationType YES_NO = new ConfirmationType(7);

    private ConfirmationType(int value) {
        super(value);
    }

    /** The type with this number, named or not. */
    public static ConfirmationType of(int value) {
        return canonical(new ConfirmationType(value));
    }
}
