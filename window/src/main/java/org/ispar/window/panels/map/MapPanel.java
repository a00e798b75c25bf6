package org.ispar.window.panels.map;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.remark;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.spring;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.space.Position;
import org.ispar.dat.Dats;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.ShownSession;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** The map and its buttons. It shows the rooms that the player is in, and else the land. */
public final class MapPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec("map", "Map", PanelSpec.Kind.WINDOW, 340, PanelPosition.top(0, 80), "M");
    private static final float HEIGHT = 300;

    private final PanelActions actions;
    private final MapSurface surface;
    private final BackgroundResult<FloorPlan> plans;
    private @Nullable LandLayer land;
    private @Nullable RoomsLayer rooms;

    /** Whether the player, in a building, has asked for the land. */
    private boolean prefersLand;

    public MapPanel(PanelActions actions) {
        this.actions = actions;
        surface = new MapSurface(new Travel(actions), actions::hunting, SPEC.width(), HEIGHT);
        plans = new BackgroundResult<>(actions);
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public float period() {
        return surface.isLively() ? 0.03f : 0.25f;
    }

    @Override
    public void opened() {
        surface.left();
    }

    @Override
    public View view(WorldSnapshot world) {
        var here = world.position(world.player().guid()).orElse(null);
        var dats = actions.source().map(ShownSession::dats).orElse(null);
        if (here == null || dats == null) {
            return remark("You are nowhere on the map.");
        }
        if (land == null || !land.dats().equals(dats)) {
            land = new LandLayer(actions, dats);
        }
        var outside = land;
        var inside = roomsAt(dats, here);
        if (inside != null && inside.plan().floors().isEmpty()) {
            return remark("The DAT files have no floors for the room that you are in.");
        }
        boolean hasLand = inside == null || inside.plan().opensOutdoors();
        MapLayer layer = inside == null || (hasLand && prefersLand) ? outside : inside;
        var content = surface.show(world, here, layer);
        return column(
                new View.Chart(content, surface, HEIGHT),
                row(
                                hasLand ? zoomTabs(layer, outside, inside != null) : null,
                                spring(),
                                button("−", () -> layer.camera().zoom(1, null)).small().wide(24),
                                button("+", () -> layer.camera().zoom(-1, null)).small().wide(24),
                                button("Centre", layer::centre).small().enabled(!layer.isCentred()))
                        .gap(2),
                row(
                        layer instanceof RoomsLayer shown ? levelButtons(shown) : null,
                        faint(content.picture() == null ? "Drawing the map…" : surface.caption())
                                .flowing(View.Flow.RIGHT)
                                .grow()));
    }

    /** Null outdoors, and until the rooms are read. */
    private @Nullable RoomsLayer roomsAt(Dats dats, Position here) {
        var cell = here.cell();
        if (!cell.isIndoors()) {
            return null;
        }
        var plan = plans.latest();
        if (plan == null || !plan.dats().equals(dats) || !plan.has(cell)) {
            plans.want(List.of(dats, cell), () -> new FloorPlan(dats, cell));
            return null;
        }
        if (rooms == null || !rooms.plan().equals(plan)) {
            rooms = new RoomsLayer(actions, plan);
        }
        rooms.playerIsAt(here);
        return rooms;
    }

    private View zoomTabs(MapLayer shown, LandLayer outside, boolean isIndoors) {
        var tabs = new ArrayList<View>();
        if (isIndoors) {
            tabs.add(button("Rooms", () -> prefersLand = false).small().chosen(!prefersLand));
        }
        for (var zoom : LandLayer.Zoom.values()) {
            Runnable choose =
                    () -> {
                        prefersLand |= isIndoors;
                        outside.zoomTo(zoom, surface.shorterSide());
                    };
            tabs.add(
                    button(Formats.title(zoom), choose)
                            .small()
                            .chosen(shown.equals(outside) && zoom == outside.zoom()));
        }
        return row(tabs.toArray(View[]::new)).gap(2);
    }

    private static @Nullable View levelButtons(RoomsLayer rooms) {
        int count = rooms.plan().levels().count();
        int level = rooms.level();
        return count == 1
                ? null
                : row(
                        button("Down", () -> rooms.turn(-1)).small().enabled(level > 0),
                        faint("Level " + (level + 1) + " of " + count),
                        button("Up", () -> rooms.turn(1)).small().enabled(level < count - 1));
    }
}
