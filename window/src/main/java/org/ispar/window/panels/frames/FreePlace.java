package org.ispar.window.panels.frames;

import com.badlogic.gdx.math.Rectangle;
import java.util.ArrayList;
import java.util.List;

/** Finds where a panel covers least of the others, near where it would like to be. */
final class FreePlace {
    private static final float GAP = 4;

    /**
     * Moving one unit is as bad as covering this many square units, so a panel doesn't cross the
     * window to spare a sliver.
     */
    private static final float COST_OF_DISTANCE = 2;

    /** Covering a window is this many times worse than covering a fixed panel. */
    private static final float COST_OF_A_WINDOW = 4;

    private FreePlace() {}

    /** The wanted place itself if that is free. */
    static Rectangle nearest(
            Rectangle wanted,
            List<Rectangle> windows,
            List<Rectangle> fixtures,
            float width,
            float height) {
        var lefts = new ArrayList<>(List.of(wanted.x, 0f, width));
        var bottoms = new ArrayList<>(List.of(wanted.y, 0f, height));
        for (var others : List.of(windows, fixtures)) {
            for (var other : others) {
                lefts.addAll(List.of(other.x - wanted.width - GAP, other.x + other.width + GAP));
                bottoms.addAll(
                        List.of(other.y - wanted.height - GAP, other.y + other.height + GAP));
            }
        }
        var best = new Rectangle(wanted);
        var tried = new Rectangle(wanted);
        float least = Float.POSITIVE_INFINITY;
        for (float left : lefts) {
            for (float bottom : bottoms) {
                // As in PanelPosition, one that is too tall keeps its title bar in the window.
                tried.setPosition(
                        Math.max(0, Math.min(left, width - wanted.width)),
                        Math.min(Math.max(0, bottom), height - wanted.height));
                float cost =
                        COST_OF_A_WINDOW * covered(tried, windows)
                                + covered(tried, fixtures)
                                + COST_OF_DISTANCE
                                        * (float)
                                                Math.hypot(tried.x - wanted.x, tried.y - wanted.y);
                if (cost < least) {
                    least = cost;
                    best.set(tried);
                }
            }
        }
        return best;
    }

    private static float covered(Rectangle place, List<Rectangle> others) {
        float area = 0;
        for (var other : others) {
            area +=
                    shared(place.x, place.width, other.x, other.width)
                            * shared(place.y, place.height, other.y, other.height);
        }
        return area;
    }

    private static float shared(float start, float length, float otherStart, float otherLength) {
        return Math.max(
                0,
                Math.min(start + length, otherStart + otherLength) - Math.max(start, otherStart));
    }
}
