package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** The key of a property whose value is another object. ACE calls it {@code PropertyInstanceId}. */
public final class GuidProperty extends Named {
    public static final GuidProperty NONE = new GuidProperty(0);
    public static final GuidProperty OWNER = new GuidProperty(1);
    public static final GuidProperty CONTAINER = new GuidProperty(2);
    public static final GuidProperty WIELDER = new GuidProperty(3);
    public static final GuidProperty FREEZER = new GuidProperty(4);
    public static final GuidProperty VIEWER = new GuidProperty(5);
    public static final GuidProperty GENERATOR = new GuidProperty(6);
    public static final GuidProperty SCRIBE = new GuidProperty(7);
    public static final GuidProperty CURRENT_COMBAT_TARGET = new GuidProperty(8);
    public static final GuidProperty CURRENT_ENEMY = new GuidProperty(9);
    public static final GuidProperty PROJECTILE_LAUNCHER = new GuidProperty(10);
    public static final GuidProperty CURRENT_ATTACKER = new GuidProperty(11);
    public static final GuidProperty CURRENT_DAMAGER = new GuidProperty(12);
    public static final GuidProperty CURRENT_FOLLOW_TARGET = new GuidProperty(13);
    public static final GuidProperty CURRENT_APPRAISAL_TARGET = new GuidProperty(14);
    public static final GuidProperty CURRENT_FELLOWSHIP_APPRAISAL_TARGET = new GuidProperty(15);
    public static final GuidProperty ACTIVATION_TARGET = new GuidProperty(16);
    public static final GuidProperty CREATOR = new GuidProperty(17);
    public static final GuidProperty VICTIM = new GuidProperty(18);
    public static final GuidProperty KILLER = new GuidProperty(19);
    public static final GuidProperty VENDOR = new GuidProperty(20);
    public static final GuidProperty CUSTOMER = new GuidProperty(21);
    public static final GuidProperty BONDED = new GuidProperty(22);
    public static final GuidProperty WOUNDER = new GuidProperty(23);
    public static final GuidProperty ALLEGIANCE = new GuidProperty(24);
    public static final GuidProperty PATRON = new GuidProperty(25);
    public static final GuidProperty MONARCH = new GuidProperty(26);
    public static final GuidProperty COMBAT_TARGET = new GuidProperty(27);
    public static final GuidProperty HEALTH_QUERY_TARGET = new GuidProperty(28);
    public static final GuidProperty LAST_UNLOCKER = new GuidProperty(29);
    public static final GuidProperty CRASH_AND_TURN_TARGET = new GuidProperty(30);
    public static final GuidProperty ALLOWED_ACTIVATOR = new GuidProperty(31);
    public static final GuidProperty HOUSE_OWNER = new GuidProperty(32);
    public static final GuidProperty HOUSE = new GuidProperty(33);
    public static final GuidProperty SLUMLORD = new GuidProperty(34);
    public static final GuidProperty MANA_QUERY_TARGET = new GuidProperty(35);
    public static final GuidProperty CURRENT_GAME = new GuidProperty(36);
    public static final GuidProperty REQUESTED_APPRAISAL_TARGET = new GuidProperty(37);
    public static final GuidProperty ALLOWED_WIELDER = new GuidProperty(38);
    public static final GuidProperty ASSIGNED_TARGET = new GuidProperty(39);
    public static final GuidProperty LIMBO_SOURCE = new GuidProperty(40);
    public static final GuidProperty SNOOPER = new GuidProperty(41);
    public static final GuidProperty TELEPORTED_CHARACTER = new GuidProperty(42);
    public static final GuidProperty PET = new GuidProperty(43);
    public static final GuidProperty PET_OWNER = new GuidProperty(44);
    public static final GuidProperty PET_DEVICE = new GuidProperty(45);

    private GuidProperty(int value) {
        super(value);
    }

    /** The key with this number, named or not. */
    public static GuidProperty of(int value) {
        return canonical(new GuidProperty(value));
    }
}
