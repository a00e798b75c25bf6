package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** When an object shows on the radar. */
public final class RadarBehavior extends Named {
    public static final RadarBehavior NONE = new RadarBehavior(0);
    public static final RadarBehavior SHOW_NEVER = new RadarBehavior(1);
    public static final RadarBehavior SHOW_MOVEMENT = new RadarBehavior(2);
    public static final RadarBehavior SHOW_ATTACKING = new RadarBehavior(3);
    public static final RadarBehavior SHOW_ALWAYS = new RadarBehavior(4);

    private RadarBehavior(int value) {
        super(value);
    }

    /** The behaviour with this number, named or not. */
    public static RadarBehavior of(int value) {
        return canonical(new RadarBehavior(value));
    }
}
