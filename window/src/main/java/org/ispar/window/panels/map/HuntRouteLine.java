package org.ispar.window.panels.map;

import java.util.ArrayList;
import java.util.List;
import org.ispar.commands.hunting.HuntControl;
import org.ispar.core.space.Position;
import org.ispar.macro.route.NavRoute;
import org.ispar.macro.route.Waypoint;
import org.ispar.window.panels.view.MapContent;
import org.ispar.window.panels.view.MapPoint;
import org.ispar.window.panels.view.MapViewport;

/** The hunter's route, or the one being recorded, as lines on the map. */
final class HuntRouteLine {
    /** Between points that are further apart, the way is a portal. */
    private static final double LONGEST_STRETCH_METRES = 1_000;

    private static final int MAX_STRETCHES = 2_000;

    private HuntRouteLine() {}

    static List<MapContent.Stretch> of(
            HuntControl control, Position here, MapLayer layer, MapViewport viewport) {
        var route = control.recording().walked().or(() -> control.plan().route()).orElse(null);
        if (route == null) {
            return List.of();
        }
        var places =
                route.waypoints().stream()
                        .filter(Waypoint::isOnTheWay)
                        .map(Waypoint::place)
                        .toList();
        int count = route.kind() == NavRoute.Kind.CIRCULAR ? places.size() : places.size() - 1;
        var stretches = new ArrayList<MapContent.Stretch>();
        for (int i = 0; i < count && stretches.size() < MAX_STRETCHES; i++) {
            var from = places.get(i).measuredFrom(here);
            var to = places.get((i + 1) % places.size()).measuredFrom(here);
            var stretch =
                    new MapContent.Stretch(
                            MapPoint.of(from),
                            MapPoint.of(to),
                            layer.isOnOtherLevel(from) && layer.isOnOtherLevel(to));
            if (stretch.from().distanceTo(stretch.to()) <= LONGEST_STRETCH_METRES
                    && (viewport.shows(stretch.from()) || viewport.shows(stretch.to()))) {
                stretches.add(stretch);
            }
        }
        return stretches;
    }
}
