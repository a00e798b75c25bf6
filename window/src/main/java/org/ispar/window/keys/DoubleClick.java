package org.ispar.window.keys;

/** What counts as a double click, in the scene and in the panels alike. */
public final class DoubleClick {
    /** The longest time between the two clicks. */
    public static final long NANOS = 450_000_000;

    private DoubleClick() {}
}
