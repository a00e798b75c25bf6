package org.ispar.protocol.message.allegiance;

import org.ispar.core.value.Named;

/** What to do with an allegiance's lock. */
public final class LockAction extends Named {
    public static final LockAction NONE = new LockAction(0);
    public static final LockAction OFF = new LockAction(1);
    public static final LockAction ON = new LockAction(2);
    public static final LockAction TOGGLE = new LockAction(3);
    public static final LockAction CHECK = new LockAction(4);
    public static final LockAction CHECK_APPROVED = new LockAction(5);
    public static final LockAction CLEAR_APPROVED = new LockAction(6);

    private LockAction(int value) {
        super(value);
    }

    /** The action with this number, named or not. */
    public static LockAction of(int value) {
        return canonical(new LockAction(value));
    }
}
