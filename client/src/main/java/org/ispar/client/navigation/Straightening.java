package org.ispar.client.navigation;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.space.Position;
import org.ispar.world.collision.Obstruction;
import org.jspecify.annotations.Nullable;

/** Cuts the needless corners of a way, one stretch at a time. */
final class Straightening {
    /** A shortcut must end at the height of the way that it replaces, within this. */
    private static final float SAME_HEIGHT = 0.5f;

    private final Trials trials;
    private final Route rough;
    private final List<Position> points = new ArrayList<>();
    private final List<Position> corners = new ArrayList<>();
    private int at;

    Straightening(Trials trials, Position start, Route rough) {
        this.trials = trials;
        this.rough = rough;
        points.add(start);
        points.addAll(rough.corners());
    }

    /** The route, once it is finished; until then null. */
    @Nullable Route step() {
        if (at == points.size() - 1
                || (rough.homesIn() && at > 0 && trials.canHomeIn(points.get(at)))) {
            return new Route(List.copyOf(corners), rough.homesIn(), rough.drop());
        }
        at = furthest();
        corners.add(points.get(at));
        return null;
    }

    /** Doubles the leap while that works, and then halves it. */
    private int furthest() {
        int reached = at + 1;
        int leap = 1;
        while (leadsStraightTo(reached + leap)) {
            reached += leap;
            leap *= 2;
        }
        for (leap /= 2; leap > 0; leap /= 2) {
            reached += leadsStraightTo(reached + leap) ? leap : 0;
        }
        return reached;
    }

    private boolean leadsStraightTo(int index) {
        var from = points.get(at);
        if (index >= points.size() || from.distanceTo(points.get(index)) > Trials.LONGEST_STRETCH) {
            return false;
        }
        var end = trials.walk(from, from.offsetTo(points.get(index)));
        return end.obstruction() == Obstruction.NONE
                && end.position().distanceTo(points.get(index)) <= SAME_HEIGHT;
    }
}
