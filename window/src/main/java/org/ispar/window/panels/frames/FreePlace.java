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

    /** Another panel, and how bad it is to cover each of its square units. */
    record Taken(Rectangle bounds, float cost) {
        static Taken fixture(Rectangle bounds) {
            return new Taken(bounds, 1);
        }

        static Taken window(Rectangle bounds) {
            return new Taken(bounds, 4);
        }

        /** A player who can't see them dies. */
        static Taken vitals(Rectangle bounds) {
            return new Taken(bounds, 40);
        }
    }

    private FreePlace() {}

    /** The wanted place itself if that is free. */
    static Rectangle nearest(Rectangle wanted, List<Taken> others, float width, float height) {
        var lefts = new ArrayList<>(List.of(wanted.x, 0f, width));
        var bottoms = new ArrayList<>(List.of(wanted.y, 0f, height));
        for (var taken : others) {
            var other = taken.bounds();
            lefts.addAll(List.of(other.x - wanted.width - GAP, other.x + other.width + GAP));
            bottoms.addAll(List.of(other.y - wanted.height - GAP, other.y + other.height + GAP));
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
                        covered(tried, others)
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

    private static float covered(Rectangle place, List<Taken> others) {
        float area = 0;
        for (var taken : others) {
            var other = taken.bounds();
            area +=
                    taken.cost()
                            * shared(place.x, place.width, other.x, other.width)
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
