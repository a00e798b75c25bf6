package org.ispar.macro.route;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.macro.geometry.Segments;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Shop;
import org.jspecify.annotations.Nullable;

/**
 * Makes a route of where a character walks. Give it the world a few times a second; it keeps the
 * corners, and the portals that were taken. Any thread may use it.
 */
public final class RouteRecorder {
    /** How far the walk may stray from the straight line between two points. */
    private static final double STRAY_METRES = 0.75;

    /** A hunter looks about for its nearest point, so a straight stretch has some too. */
    private static final double LONGEST_STRETCH_METRES = 30;

    private static final double STEP_METRES = 0.25;
    private static final double PORTAL_REACH_METRES = 5;

    /** Nobody runs so far between two looks. */
    private static final double TELEPORT_METRES = 40;

    private final List<Waypoint> waypoints = new ArrayList<>();

    /** The walk since the last point, which is its first. */
    private final List<Position> stretch = new ArrayList<>();

    /** What would have been used, if the character is elsewhere at the next look. */
    private @Nullable Waypoint portalAtHand;

    private @Nullable ObjectGuid shop;

    /** Starts with no waypoints. */
    public RouteRecorder() {}

    /** Notes where the character is. */
    public synchronized void look(WorldSnapshot world) {
        var here = world.position(world.player().guid()).orElse(null);
        if (here == null || waypoints.size() >= NavRoute.MAX_WAYPOINTS - 3) {
            return;
        }
        if (stretch.isEmpty()) {
            shop = world.player().shop().map(Shop::vendor).orElse(null);
            beginAt(here);
        } else if (stretch.getLast().distanceTo(here) > TELEPORT_METRES) {
            endStretch();
            Optional.ofNullable(portalAtHand).ifPresent(waypoints::add);
            beginAt(here);
        } else if (stretch.getLast().distanceTo(here) > STEP_METRES) {
            if (!isStraightTo(here)) {
                endStretch();
            }
            stretch.add(here);
        }
        noteShop(world, here);
        portalAtHand =
                world.within(PORTAL_REACH_METRES, Filters.portal()).stream()
                        .findFirst()
                        .flatMap(portal ->
                                world.position(portal.guid())
                                        .map(place ->
                                                new Waypoint.UsePortal(
                                                        MapPlace.of(here),
                                                        portal.name(),
                                                        14,
                                                        MapPlace.of(place))))
                        .orElse(null);
    }

    /** What has been walked so far. */
    public synchronized NavRoute route(NavRoute.Kind kind) {
        var all = new ArrayList<>(waypoints);
        if (stretch.size() > 1) {
            all.add(new Waypoint.Point(MapPlace.of(stretch.getLast())));
        }
        return NavRoute.of(kind, all);
    }

    private void noteShop(WorldSnapshot world, Position here) {
        var open = world.player().shop().map(Shop::vendor).orElse(null);
        if (open != null && !open.equals(shop)) {
            endStretch();
            world.object(open)
                    .ifPresent(vendor ->
                            waypoints.add(
                                    new Waypoint.Vendor(MapPlace.of(here), open, vendor.name())));
        }
        shop = open;
    }

    private boolean isStraightTo(Position end) {
        var start = stretch.getFirst();
        var line = start.offsetTo(end);
        return line.length() <= LONGEST_STRETCH_METRES
                && stretch.stream()
                        .map(start::offsetTo)
                        .allMatch(point ->
                                Segments.distanceFromOrigin(point.times(-1), line.minus(point))
                                        <= STRAY_METRES)
                // Shuffling on the spot is straight for ever.
                && stretch.size() < LONGEST_STRETCH_METRES / STEP_METRES * 2;
    }

    private void endStretch() {
        if (stretch.size() > 1) {
            beginAt(stretch.getLast());
        }
    }

    private void beginAt(Position place) {
        waypoints.add(new Waypoint.Point(MapPlace.of(place)));
        stretch.clear();
        stretch.add(place);
    }
}
