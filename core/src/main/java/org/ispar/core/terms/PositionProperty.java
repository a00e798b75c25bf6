package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** The key of a property whose value is a position. ACE calls it {@code PositionType}. */
public final class PositionProperty extends Named {
    public static final PositionProperty NONE = new PositionProperty(0);
    public static final PositionProperty LOCATION = new PositionProperty(1);
    public static final PositionProperty DESTINATION = new PositionProperty(2);
    public static final PositionProperty INSTANTIATION = new PositionProperty(3);
    public static final PositionProperty SANCTUARY = new PositionProperty(4);
    public static final PositionProperty HOME = new PositionProperty(5);
    public static final PositionProperty ACTIVATION_MOVE = new PositionProperty(6);
    public static final PositionProperty TARGET = new PositionProperty(7);
    public static final PositionProperty LINKED_PORTAL_ONE = new PositionProperty(8);
    public static final PositionProperty LAST_PORTAL = new PositionProperty(9);
    public static final PositionProperty PORTAL_STORM = new PositionProperty(10);
    public static final PositionProperty CRASH_AND_TURN = new PositionProperty(11);
    public static final PositionProperty PORTAL_SUMMON_LOC = new PositionProperty(12);
    public static final PositionProperty HOUSE_BOOT = new PositionProperty(13);
    public static final PositionProperty LAST_OUTSIDE_DEATH = new PositionProperty(14);
    public static final PositionProperty LINKED_LIFESTONE = new PositionProperty(15);
    public static final PositionProperty LINKED_PORTAL_TWO = new PositionProperty(16);
    public static final PositionProperty SAVE_1 = new PositionProperty(17);
    public static final PositionProperty SAVE_2 = new PositionProperty(18);
    public static final PositionProperty SAVE_3 = new PositionProperty(19);
    public static final PositionProperty SAVE_4 = new PositionProperty(20);
    public static final PositionProperty SAVE_5 = new PositionProperty(21);
    public static final PositionProperty SAVE_6 = new PositionProperty(22);
    public static final PositionProperty SAVE_7 = new PositionProperty(23);
    public static final PositionProperty SAVE_8 = new PositionProperty(24);
    public static final PositionProperty SAVE_9 = new PositionProperty(25);
    public static final PositionProperty RELATIVE_DESTINATION = new PositionProperty(26);
    public static final PositionProperty TELEPORTED_CHARACTER = new PositionProperty(27);

    private PositionProperty(int value) {
        super(value);
    }

    /** The key with this number, named or not. */
    public static PositionProperty of(int value) {
        return canonical(new PositionProperty(value));
    }
}
