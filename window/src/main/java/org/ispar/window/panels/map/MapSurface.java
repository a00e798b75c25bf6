package org.ispar.window.panels.map;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ispar.commands.hunting.HuntControl;
import org.ispar.core.space.Position;
import org.ispar.window.panels.view.MapContent;
import org.ispar.window.panels.view.MapMouse;
import org.ispar.window.panels.view.MapPoint;
import org.ispar.window.panels.view.MapViewport;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** Puts marks and the route on a layer of the map, and answers the mouse by what it last showed. */
final class MapSurface implements MapMouse {
    /** More would be one smear. */
    private static final int MAX_MARKS = 128;

    /** How near to a dot the mouse has to be, in units of the stage. */
    private static final float PICKING_DISTANCE = 6;

    /** Busy tables ask for a view at every frame; the landmarks are found less often. */
    private static final long SWEEP_MILLIS = 200;

    private record Shown(WorldSnapshot world, MapLayer layer, MapContent content) {}

    private record Pointer(float x, float y) {}

    private final Travel travel;
    private final Supplier<Optional<HuntControl>> hunting;
    private float width;
    private float height;
    private List<Landmarks.Landmark> landmarks = List.of();
    private @Nullable Duration sweptAt;
    private @Nullable Shown shown;
    private @Nullable Pointer pointer;
    private boolean hasChanged;

    MapSurface(Travel travel, Supplier<Optional<HuntControl>> hunting, float width, float height) {
        this.hunting = hunting;
        this.travel = travel;
        this.width = width;
        this.height = height;
    }

    MapContent show(WorldSnapshot world, Position here, MapLayer layer) {
        var player = MapPoint.of(here);
        var viewport = layer.camera().viewport(player, width, height);
        var content =
                new MapContent(
                        viewport,
                        layer.picture(viewport),
                        marks(world, layer, viewport),
                        stretches(travel.routeFrom(here), layer),
                        hunting.get()
                                .map(control -> HuntRouteLine.of(control, here, layer, viewport))
                                .orElse(List.of()),
                        travel.destination(world),
                        player,
                        here.heading(),
                        layer.isOnOtherLevel(here));
        hasChanged = shown == null || !shown.content().equals(content);
        shown = new Shown(world, layer, content);
        return content;
    }

    /** Whether it is moving, or may be at any moment. */
    boolean isLively() {
        return hasChanged || pointer != null;
    }

    float shorterSide() {
        return Math.min(width, height);
    }

    /** What is under the mouse and how far off, or else where the player is. */
    String caption() {
        if (shown == null) {
            return "";
        }
        var content = shown.content();
        if (pointer == null) {
            return "Click to travel" + where(content.player(), shown.layer());
        }
        var under = content.viewport().pointAt(pointer.x(), pointer.y());
        var mark = markAt(content, under);
        var point = mark.map(MapContent.Mark::point).orElse(under);
        double metres = content.player().distanceTo(point);
        return mark.map(found -> found.label() + " · ").orElse("")
                + (metres < 1000
                        ? String.format(Locale.ROOT, "%.0f m", metres)
                        : String.format(Locale.ROOT, "%.1f km", metres / 1000))
                + where(point, shown.layer());
    }

    /** A dungeon lies anywhere on the map, so its coordinates mean nothing. */
    private static String where(MapPoint point, MapLayer layer) {
        return layer instanceof RoomsLayer rooms && !rooms.plan().opensOutdoors()
                ? ""
                : " · " + point.coordinates();
    }

    @Override
    public void resized(float newWidth, float newHeight) {
        hasChanged |= newWidth != width || newHeight != height;
        width = Math.max(1, newWidth);
        height = Math.max(1, newHeight);
    }

    @Override
    public void moved(float x, float y) {
        pointer = new Pointer(x, y);
    }

    @Override
    public void left() {
        pointer = null;
    }

    @Override
    public void clicked(float x, float y) {
        if (shown == null || shown.content().picture() == null) {
            return;
        }
        var point = shown.content().viewport().pointAt(x, y);
        var mark = markAt(shown.content(), point).orElse(null);
        if (mark == null) {
            shown.layer().travel(point, travel);
            return;
        }
        shown.world()
                .object(mark.object())
                .ifPresentOrElse(
                        thing -> travel.toThing(thing, mark.point()),
                        () -> travel.overLand(mark.point(), mark.label()));
    }

    @Override
    public void dragged(float right, float up) {
        if (shown != null) {
            shown.layer().camera().pan(shown.content().player(), right, up);
        }
    }

    @Override
    public void zoomed(float steps) {
        if (shown != null) {
            var viewport = shown.content().viewport();
            var fixed = pointer == null ? null : viewport.pointAt(pointer.x(), pointer.y());
            shown.layer().camera().zoom(steps, fixed);
        }
    }

    private List<MapContent.Mark> marks(WorldSnapshot world, MapLayer layer, MapViewport viewport) {
        if (sweptAt == null || world.time().minus(sweptAt).abs().toMillis() >= SWEEP_MILLIS) {
            sweptAt = world.time();
            landmarks = Landmarks.in(world);
        }
        var things =
                landmarks.stream()
                        .filter(thing ->
                                thing.kind().showsAt(viewport.scale())
                                        && layer.covers(thing.position()))
                        .map(thing ->
                                new MapContent.Mark(
                                        MapPoint.of(thing.position()),
                                        thing.name(),
                                        thing.kind().colour(),
                                        thing.object(),
                                        layer.isOnOtherLevel(thing.position())));
        return Stream.concat(layer.places().stream(), things)
                .filter(mark -> viewport.shows(mark.point()))
                .sorted(Comparator.comparing(MapContent.Mark::isOnOtherLevel))
                .limit(MAX_MARKS)
                .toList();
    }

    private static List<MapContent.Stretch> stretches(List<Position> corners, MapLayer layer) {
        var stretches = new ArrayList<MapContent.Stretch>();
        for (int i = 1; i < corners.size(); i++) {
            var from = corners.get(i - 1);
            var to = corners.get(i);
            stretches.add(
                    new MapContent.Stretch(
                            MapPoint.of(from),
                            MapPoint.of(to),
                            layer.isOnOtherLevel(from) && layer.isOnOtherLevel(to)));
        }
        return stretches;
    }

    /** A dot of another level doesn't take a click that is meant for the floor over or under it. */
    private static Optional<MapContent.Mark> markAt(MapContent content, MapPoint point) {
        double reach = PICKING_DISTANCE * content.viewport().scale();
        return content.marks().stream()
                .filter(mark -> !mark.isOnOtherLevel() && mark.point().distanceTo(point) <= reach)
                .min(Comparator.comparingDouble(mark -> mark.point().distanceTo(point)));
    }
}
