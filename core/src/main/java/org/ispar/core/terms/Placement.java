package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** The pose of an object that is not animated: in a hand, on a hook, at rest. */
public final class Placement extends Named {
    public static final Placement DEFAULT = new Placement(0);
    public static final Placement RIGHT_HAND_COMBAT = new Placement(1);
    public static final Placement RIGHT_HAND_NON_COMBAT = new Placement(2);
    public static final Placement LEFT_HAND = new Placement(3);
    public static final Placement BELT = new Placement(4);
    public static final Placement QUIVER = new Placement(5);
    public static final Placement SHIELD = new Placement(6);
    public static final Placement LEFT_WEAPON = new Placement(7);
    public static final Placement LEFT_UNARMED = new Placement(8);
    public static final Placement SPECIAL_CROSSBOW_BOLT = new Placement(51);
    public static final Placement MISSILE_FLIGHT = new Placement(52);
    public static final Placement RESTING = new Placement(101);
    public static final Placement OTHER = new Placement(102);
    public static final Placement HOOK = new Placement(103);
    public static final Placement RANDOM_1 = new Placement(121);
    public static final Placement RANDOM_2 = new Placement(122);
    public static final Placement RANDOM_3 = new Placement(123);
    public static final Placement RANDOM_4 = new Placement(124);
    public static final Placement RANDOM_5 = new Placement(125);
    public static final Placement RANDOM_6 = new Placement(126);
    public static final Placement RANDOM_7 = new Placement(127);
    public static final Placement RANDOM_8 = new Placement(128);
    public static final Placement RANDOM_9 = new Placement(129);
    public static final Placement RANDOM_10 = new Placement(130);

    private Placement(int value) {
        super(value);
    }

    /** The placement with this number, named or not. */
    public static Placement of(int value) {
        return canonical(new Placement(value));
    }
}
