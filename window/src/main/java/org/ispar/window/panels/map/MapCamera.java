package org.ispar.window.panels.map;

import org.ispar.window.panels.view.MapPoint;
import org.ispar.window.panels.view.MapViewport;
import org.jspecify.annotations.Nullable;

/** How near a map is seen, and where. It follows the player until it is dragged. */
final class MapCamera {
    private static final double STEP = Math.sqrt(2);

    private final double nearest;
    private final double furthest;
    private double scale;
    private @Nullable MapPoint pannedTo;

    /** Each in metres to a unit of the stage. */
    MapCamera(double nearest, double scale, double furthest) {
        this.nearest = nearest;
        this.scale = scale;
        this.furthest = furthest;
    }

    MapViewport viewport(MapPoint player, float width, float height) {
        return new MapViewport(pannedTo == null ? player : pannedTo, scale, width, height);
    }

    double scale() {
        return scale;
    }

    boolean follows() {
        return pannedTo == null;
    }

    void follow() {
        pannedTo = null;
    }

    /** At a place or, with none, at the player. */
    void look(@Nullable MapPoint place, double newScale) {
        pannedTo = place;
        scale = Math.clamp(newScale, nearest, furthest);
    }

    void pan(MapPoint player, float right, float up) {
        var from = pannedTo == null ? player : pannedTo;
        pannedTo = new MapPoint(from.east() - right * scale, from.north() - up * scale);
    }

    /** A point stays where it is on the screen, unless the camera follows the player. */
    void zoom(double steps, @Nullable MapPoint fixed) {
        double before = scale;
        look(pannedTo, scale * Math.pow(STEP, steps));
        if (pannedTo != null && fixed != null) {
            pannedTo =
                    new MapPoint(
                            fixed.east() + (pannedTo.east() - fixed.east()) * scale / before,
                            fixed.north() + (pannedTo.north() - fixed.north()) * scale / before);
        }
    }
}
