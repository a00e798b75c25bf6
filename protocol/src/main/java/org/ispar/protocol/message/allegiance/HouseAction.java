package org.ispar.protocol.message.allegiance;

import org.ispar.core.value.Named;

/** What to do with the members' access to the monarch's house. */
public final class HouseAction extends Named {
    public static final HouseAction NONE = new HouseAction(0);
    public static final HouseAction CHECK_STATUS = new HouseAction(1);
    public static final HouseAction GUEST_OPEN = new HouseAction(2);
    public static final HouseAction GUEST_CLOSE = new HouseAction(3);
    public static final HouseAction STORAGE_OPEN = new HouseAction(4);
    public static final HouseAction STORAGE_CLOSE = new HouseAction(5);

    private HouseAction(int value) {
        super(value);
    }

    /** The action with this number, named or not. */
    public static HouseAction of(int value) {
        return canonical(new HouseAction(value));
    }
}
