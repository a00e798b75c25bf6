package org.ispar.window.panels.map;

import java.util.List;
import java.util.Objects;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.dat.Dats;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.view.MapContent;
import org.ispar.window.panels.view.MapPoint;
import org.ispar.window.panels.view.MapViewport;
import org.ispar.window.theme.ThemeColour;
import org.jspecify.annotations.Nullable;

/** The map of the open land, from a town's streets to the whole world. */
final class LandLayer implements MapLayer {
    /** The scales that have a button. The wheel reaches those between. */
    enum Zoom {
        TOWN,
        REGION,
        WORLD
    }

    private static final double TOWN_SCALE = 0.7;
    private static final double REGION_SCALE = 9;

    /** From here on, in metres to a unit, the view is of more than one town. */
    private static final double BEYOND_TOWN = 2.5;

    private static final double BEYOND_REGION = 40;

    private final Dats dats;
    private final MapCamera camera = new MapCamera(0.17, TOWN_SCALE, 400);
    private final BackgroundResult<MapContent.Picture> pictures;
    private final BackgroundResult<List<MapContent.Mark>> towns;

    LandLayer(PanelActions actions, Dats dats) {
        this.dats = dats;
        pictures = new BackgroundResult<>(actions);
        towns = new BackgroundResult<>(actions);
    }

    Dats dats() {
        return dats;
    }

    Zoom zoom() {
        if (camera.scale() < BEYOND_TOWN) {
            return Zoom.TOWN;
        }
        return camera.scale() < BEYOND_REGION ? Zoom.REGION : Zoom.WORLD;
    }

    /** The world is fitted to the map's shorter side, in units of the stage. */
    void zoomTo(Zoom zoom, float side) {
        switch (zoom) {
            case TOWN -> camera.look(null, TOWN_SCALE);
            case REGION -> camera.look(null, REGION_SCALE);
            case WORLD -> camera.look(MapArea.WORLD.centre(), MapArea.WORLD.side() / side);
        }
    }

    @Override
    public MapCamera camera() {
        return camera;
    }

    @Override
    public MapContent.@Nullable Picture picture(MapViewport viewport) {
        var area = MapArea.around(viewport);
        pictures.want(area, () -> area.showing(MapPainter.paint(dats, area)));
        return pictures.latest();
    }

    /** A building's rooms lie within their landblock's square, and few of a dungeon's do. */
    @Override
    public boolean covers(Position place) {
        var origin = place.origin();
        return place.cell().isOutdoors()
                || (Math.min(origin.x(), origin.y()) >= 0
                        && Math.max(origin.x(), origin.y()) <= LandblockId.SIZE);
    }

    @Override
    public boolean isOnOtherLevel(Position place) {
        return false;
    }

    @Override
    public List<MapContent.Mark> places() {
        if (zoom() == Zoom.TOWN) {
            return List.of();
        }
        towns.want(dats, () -> Towns.in(dats).stream().map(LandLayer::markOf).toList());
        return Objects.requireNonNullElse(towns.latest(), List.of());
    }

    @Override
    public void travel(MapPoint point, Travel travel) {
        travel.overLand(point, point.coordinates().toString());
    }

    @Override
    public void centre() {
        camera.follow();
    }

    @Override
    public boolean isCentred() {
        return camera.follows();
    }

    private static MapContent.Mark markOf(Towns.Town town) {
        return new MapContent.Mark(
                town.point(), town.name(), ThemeColour.TEXT, ObjectGuid.NONE, false);
    }
}
