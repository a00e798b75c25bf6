package org.ispar.commands.plugin;

/** Takes the rows of a plugin's panel, from the top down. Rows past the 200th are left out. */
public interface Panel {
    /** A line of text. */
    void text(String text);

    /** A labelled bar, filled from 0 to 1. */
    void bar(String label, double fraction);

    /** A button, whose action runs on a virtual thread of its own. */
    void button(String label, Runnable action);
}
