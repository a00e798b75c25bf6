package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** The colour of an object's blip on the radar. */
public final class RadarColor extends Named {
    public static final RadarColor DEFAULT = new RadarColor(0);
    public static final RadarColor BLUE = new RadarColor(1);
    public static final RadarColor GOLD = new RadarColor(2);
    public static final RadarColor WHITE = new RadarColor(3);
    public static final RadarColor PURPLE = new RadarColor(4);
    public static final RadarColor RED = new RadarColor(5);
    public static final RadarColor PINK = new RadarColor(6);
    public static final RadarColor GREEN = new RadarColor(7);
    public static final RadarColor YELLOW = new RadarColor(8);
    public static final RadarColor CYAN = new RadarColor(9);
    public static final RadarColor BRIGHT_GREEN = new RadarColor(16);

    private RadarColor(int value) {
        super(value);
    }

    /** The colour with this number, named or not. */
    public static RadarColor of(int value) {
        return canonical(new RadarColor(value));
    }
}
