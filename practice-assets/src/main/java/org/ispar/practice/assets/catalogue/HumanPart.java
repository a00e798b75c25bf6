package org.ispar.practice.assets.catalogue;

/** The parts of a human, numbered as in retail, where a server expects the head to be part 16. */
public enum HumanPart {
    HIPS(0),
    LEFT_THIGH(1),
    LEFT_SHIN(2),
    LEFT_FOOT(3),
    LEFT_TOES(4),
    RIGHT_THIGH(5),
    RIGHT_SHIN(6),
    RIGHT_FOOT(7),
    RIGHT_TOES(8),
    CHEST(9),
    LEFT_UPPER_ARM(10),
    LEFT_FOREARM(11),
    LEFT_HAND(12),
    RIGHT_UPPER_ARM(13),
    RIGHT_FOREARM(14),
    RIGHT_HAND(15),
    HEAD(16);

    private final int index;

    HumanPart(int index) {
        this.index = index;
    }

    public int index() {
        return index;
    }
}
