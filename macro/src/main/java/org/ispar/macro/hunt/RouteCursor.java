package org.ispar.macro.hunt;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ispar.macro.route.MapPlace;
import org.ispar.macro.route.NavRoute;
import org.ispar.macro.route.Waypoint;

/** Which waypoint of a route is next. */
final class RouteCursor {
    private final List<Waypoint> waypoints;
    private final NavRoute.Kind kind;
    private int index;
    private int direction = 1;

    RouteCursor(NavRoute route) {
        this.waypoints = route.waypoints();
        this.kind = route.kind();
    }

    /** Empty past the end of a route that is gone once. */
    Optional<Waypoint> current() {
        return at(index);
    }

    Optional<Waypoint> following() {
        return at(
                kind == NavRoute.Kind.CIRCULAR
                        ? (index + 1) % Math.max(1, size())
                        : index + direction);
    }

    int size() {
        return waypoints.size();
    }

    void advance() {
        if (kind == NavRoute.Kind.LINEAR && at(index + direction).isEmpty()) {
            direction = -direction;
        }
        index =
                switch (kind) {
                    case CIRCULAR -> (index + 1) % size();
                    case LINEAR -> Math.clamp((long) index + direction, 0, size() - 1);
                    case ONCE, FOLLOW -> index + 1;
                };
    }

    /** Goes to the point nearest to a place, and gives its distance. */
    double joinNear(MapPlace here) {
        index =
                IntStream.range(0, size())
                        .filter(i -> waypoints.get(i).isOnTheWay())
                        .boxed()
                        .min(
                                Comparator.comparingDouble(
                                        i -> waypoints.get(i).place().distanceTo(here)))
                        .orElse(0);
        return current()
                .filter(Waypoint::isOnTheWay)
                .map(point -> point.place().distanceTo(here))
                .orElse(0.0);
    }

    /** Whether the route begins with a way there from anywhere, such as a recall. */
    boolean beginsWithTravel() {
        return waypoints.stream()
                .takeWhile(each -> !each.isOnTheWay())
                .anyMatch(each ->
                        each instanceof Waypoint.RecallSpell || each instanceof Waypoint.ChatLine);
    }

    void restart() {
        index = 0;
        direction = 1;
    }

    @Override
    public String toString() {
        return "waypoint " + (index + 1) + " of " + size();
    }

    private Optional<Waypoint> at(int place) {
        return place >= 0 && place < size() ? Optional.of(waypoints.get(place)) : Optional.empty();
    }
}
