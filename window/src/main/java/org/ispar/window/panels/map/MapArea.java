package org.ispar.window.panels.map;

import org.ispar.core.identity.LandblockId;
import org.ispar.dat.image.Pixels;
import org.ispar.window.panels.view.MapContent;
import org.ispar.window.panels.view.MapPoint;
import org.ispar.window.panels.view.MapViewport;

/** A square to paint, in metres from the world's south-west corner. */
record MapArea(double west, double south, double side) {
    static final MapArea WORLD = new MapArea(0, 0, (LandblockId.LAST + 1.0) * LandblockId.SIZE);

    /**
     * One with a margin round what is in view. Areas lie on a grid, so that one serves for a while
     * as the view moves, and the next is painted before its edge shows.
     */
    static MapArea around(MapViewport viewport) {
        double side = 1.5 * Math.max(viewport.width(), viewport.height()) * viewport.scale();
        double step = side / 8;
        return side >= WORLD.side
                ? WORLD
                : new MapArea(
                        Math.round(viewport.centre().east() / step) * step - side / 2,
                        Math.round(viewport.centre().north() / step) * step - side / 2,
                        side);
    }

    MapPoint centre() {
        return new MapPoint(west + side / 2, south + side / 2);
    }

    MapContent.Picture showing(Pixels pixels) {
        return new MapContent.Picture(pixels, new MapPoint(west, south), side);
    }
}
