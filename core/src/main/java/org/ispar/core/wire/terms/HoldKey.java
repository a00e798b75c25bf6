package org.ispar.core.wire.terms;

import org.ispar.core.value.Named;

/** Whether the key that turns walking into running is held. */
public final class HoldKey extends Named {
    public static final HoldKey DEFAULT = new HoldKey(0);
    public static final HoldKey NONE = new HoldKey(1);
    public static final HoldKey RUN = new HoldKey(2);

    private HoldKey(int value) {
        super(value);
    }

    /** The value with this number, named or not. */
    public static HoldKey of(int value) {
        return canonical(new HoldKey(value));
    }
}
