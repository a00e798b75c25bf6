package org.ispar.core.terms;

import org.ispar.core.value.Named;

/**
 * Health, stamina or mana. The game numbers the maximum of each apart from its present level. ACE
 * calls it {@code PropertyAttribute2nd}.
 */
public final class Vital extends Named {
    public static final Vital NONE = new Vital(0);
    public static final Vital MAX_HEALTH = new Vital(1);
    public static final Vital HEALTH = new Vital(2);
    public static final Vital MAX_STAMINA = new Vital(3);
    public static final Vital STAMINA = new Vital(4);
    public static final Vital MAX_MANA = new Vital(5);
    public static final Vital MANA = new Vital(6);

    private Vital(int value) {
        super(value);
    }

    /** The vital with this number, named or not. */
    public static Vital of(int value) {
        return canonical(new Vital(value));
    }

    /** {@link #MAX_HEALTH} for health in either form, and so on; any other value is itself. */
    public Vital maximum() {
        return isOneOfTheSix() ? of((value() - 1) | 1) : this;
    }

    /** {@link #HEALTH} for health in either form, and so on; any other value is itself. */
    public Vital current() {
        return isOneOfTheSix() ? of(maximum().value() + 1) : this;
    }

    private boolean isOneOfTheSix() {
        return value() >= MAX_HEALTH.value() && value() <= MANA.value();
    }
}
