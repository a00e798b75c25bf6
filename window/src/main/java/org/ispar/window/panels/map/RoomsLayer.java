package org.ispar.window.panels.map;

import java.util.List;
import org.ispar.core.space.Position;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.view.MapContent;
import org.ispar.window.panels.view.MapPoint;
import org.ispar.window.panels.view.MapViewport;
import org.jspecify.annotations.Nullable;

/** The map of a dungeon or a building, at the player's level or at one that they chose. */
final class RoomsLayer implements MapLayer {
    /** In metres to a unit of the stage. */
    private static final double DUNGEON_SCALE = 0.3;

    private static final double BUILDING_SCALE = 0.1;

    /** A click may miss a floor by this many units of the stage. */
    private static final float SLACK = 4;

    private record Sheet(MapArea area, int level) {}

    private final PanelActions actions;
    private final FloorPlan plan;
    private final MapCamera camera;
    private final BackgroundResult<MapContent.Picture> pictures;
    private int playersLevel;
    private @Nullable Integer chosenLevel;

    RoomsLayer(PanelActions actions, FloorPlan plan) {
        this.actions = actions;
        this.plan = plan;
        camera = new MapCamera(0.05, plan.opensOutdoors() ? BUILDING_SCALE : DUNGEON_SCALE, 7);
        pictures = new BackgroundResult<>(actions);
    }

    FloorPlan plan() {
        return plan;
    }

    void playerIsAt(Position here) {
        playersLevel = plan.levels().at(here.origin().z());
        if (chosenLevel != null && chosenLevel == playersLevel) {
            chosenLevel = null;
        }
    }

    int level() {
        return chosenLevel == null ? playersLevel : chosenLevel;
    }

    void turn(int levelsUp) {
        chosenLevel = Math.clamp((long) level() + levelsUp, 0, plan.levels().count() - 1);
    }

    @Override
    public MapCamera camera() {
        return camera;
    }

    @Override
    public MapContent.@Nullable Picture picture(MapViewport viewport) {
        var area = MapArea.around(viewport);
        int level = level();
        pictures.want(
                new Sheet(area, level), () -> area.showing(FloorPainter.paint(plan, level, area)));
        return pictures.latest();
    }

    @Override
    public boolean covers(Position place) {
        return plan.has(place.cell()) || (place.cell().isOutdoors() && plan.opensOutdoors(level()));
    }

    @Override
    public boolean isOnOtherLevel(Position place) {
        return place.cell().isOutdoors()
                ? !plan.opensOutdoors(level())
                : plan.levels().at(place.origin().z()) != level();
    }

    @Override
    public List<MapContent.Mark> places() {
        return List.of();
    }

    @Override
    public void travel(MapPoint point, Travel travel) {
        var spot = plan.spotAt(point, level(), (float) (SLACK * camera.scale()));
        if (spot.isPresent()) {
            travel.toFloor(spot.get());
        } else if (plan.opensOutdoors(level())) {
            travel.overLand(point, point.coordinates().toString());
        } else {
            actions.complain("There is no floor there.");
        }
    }

    @Override
    public void centre() {
        camera.follow();
        chosenLevel = null;
    }

    @Override
    public boolean isCentred() {
        return camera.follows() && chosenLevel == null;
    }
}
