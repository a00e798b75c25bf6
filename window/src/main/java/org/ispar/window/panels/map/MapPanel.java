package org.ispar.window.panels.map;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.remark;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.tabs;

import java.util.List;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.MapCoordinates;
import org.ispar.dat.Dats;
import org.ispar.dat.image.Pixels;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.ShownSession;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * The land around the player, at three scales. It is painted in the background, and anew when the
 * player nears its edge.
 */
public final class MapPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec("map", "Map", PanelSpec.Kind.WINDOW, 340, PanelPosition.top(0, 80), "M");

    private enum Zoom {
        TOWN(2),
        REGION(16),
        WORLD(LandblockId.LAST + 1);

        private final double metres;

        Zoom(int landblocks) {
            this.metres = (double) landblocks * LandblockId.SIZE;
        }

        /**
         * Areas lie on a grid, so that one serves until the player has come an eighth of the way
         * across it.
         */
        MapPainter.Area around(double east, double north) {
            double step = metres / 4;
            return this == WORLD
                    ? new MapPainter.Area(0, 0, metres)
                    : new MapPainter.Area(
                            Math.round(east / step) * step - metres / 2,
                            Math.round(north / step) * step - metres / 2,
                            metres);
        }
    }

    private record Painting(Dats dats, MapPainter.Area area, Pixels picture) {}

    private final PanelActions actions;
    private Zoom zoom = Zoom.TOWN;
    private @Nullable Painting painting;
    private boolean isPainting;

    public MapPanel(PanelActions actions) {
        this.actions = actions;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public float period() {
        return 0.1f;
    }

    @Override
    public View view(WorldSnapshot world) {
        var here = world.position(world.player().guid()).orElse(null);
        var dats = actions.source().map(ShownSession::dats).orElse(null);
        if (here == null || dats == null) {
            return remark("You are nowhere on the map.");
        }
        if (here.cell().isIndoors()) {
            return remark("There is no map of the indoors.");
        }
        var landblock = here.cell().landblock();
        double east = (double) landblock.x() * LandblockId.SIZE + here.origin().x();
        double north = (double) landblock.y() * LandblockId.SIZE + here.origin().y();
        want(dats, zoom.around(east, north));
        var chart =
                painting == null
                        ? new View.Sized(remark("Drawing the map…"), View.NATURAL, SPEC.width())
                        : chart(painting, east, north, here.heading());
        return column(
                chart,
                row(
                        tabs(
                                        3,
                                        List.of(Zoom.values()),
                                        zoom,
                                        Formats::title,
                                        chosen -> zoom = chosen)
                                .wide(190),
                        faint(isPainting ? "Drawing…" : MapCoordinates.of(here).toString())
                                .flowing(View.Flow.RIGHT)
                                .grow()));
    }

    private void want(Dats dats, MapPainter.Area area) {
        if (!isPainting
                && (painting == null
                        || !painting.area().equals(area)
                        || !painting.dats().equals(dats))) {
            isPainting = true;
            actions.compute(
                    () -> MapPainter.paint(dats, area),
                    picture -> hang(new Painting(dats, area, picture)),
                    () -> hang(new Painting(dats, area, MapPainter.blank())));
        }
    }

    private void hang(Painting finished) {
        painting = finished;
        isPainting = false;
    }

    private static View chart(Painting painting, double east, double north, float heading) {
        var area = painting.area();
        return new View.Chart(
                painting.picture(),
                SPEC.width(),
                (float) ((east - area.west()) / area.side()),
                (float) ((north - area.south()) / area.side()),
                heading);
    }
}
