package org.ispar.window.panels.frames;

import com.badlogic.gdx.graphics.Cursor;

/**
 * The edges of a panel that the mouse is on.
 *
 * @param across -1 for the left edge, 1 for the right, and 0 for neither
 * @param up -1 for the bottom edge, and 1 for the top
 */
record Edges(int across, int up) {
    static final Edges NONE = new Edges(0, 0);

    /** No more than a frame's padding, so that it takes nothing from the content. */
    private static final float THICKNESS = 6;

    private static final float CORNER = 16;

    static Edges at(float x, float y, float width, float height) {
        boolean isOnEdge = side(x, width, THICKNESS) != 0 || side(y, height, THICKNESS) != 0;
        return isOnEdge ? new Edges(side(x, width, CORNER), side(y, height, CORNER)) : NONE;
    }

    Edges only(boolean widens, boolean lengthens) {
        return new Edges(widens ? across : 0, lengthens ? up : 0);
    }

    /** The slanted arrows are missing from some X11 cursor themes. */
    Cursor.SystemCursor cursor() {
        if (across == 0) {
            return up == 0 ? Cursor.SystemCursor.Arrow : Cursor.SystemCursor.VerticalResize;
        }
        return up == 0 ? Cursor.SystemCursor.HorizontalResize : Cursor.SystemCursor.AllResize;
    }

    private static int side(float at, float length, float within) {
        if (at < within) {
            return -1;
        }
        return at >= length - within ? 1 : 0;
    }
}
