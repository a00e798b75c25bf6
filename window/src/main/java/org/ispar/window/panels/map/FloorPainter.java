package org.ispar.window.panels.map;

import java.util.Comparator;
import java.util.List;
import org.ispar.core.space.Vector3;
import org.ispar.dat.image.Pixels;
import org.ispar.window.panels.view.MapPoint;
import org.ispar.world.collision.Flat;

/**
 * Paints one level of a floor plan, over the others, which are dimmed. A level with a way out lies
 * on the land. It blocks.
 */
final class FloorPainter {
    static final int FLOOR = 0xFF5F6878;
    static final int RAMP = 0xFF7D7358;
    static final int WALL = 0xFFD5D2C6;
    static final int NEXT_LEVEL = 0xFF252A35;
    private static final int FAR_LEVEL = 0xFF181B24;
    private static final int SIDE = 1024;

    /** A floor whose normal rises less is a ramp. */
    private static final float LEVEL = 0.985f;

    private static final double WALL_METRES = 0.4;

    private final int[] argb = new int[SIDE * SIDE];
    private final Vector3 southWest;
    private final double pixelsAMetre;

    private FloorPainter(FloorPlan plan, MapArea area) {
        southWest = new MapPoint(area.west(), area.south()).in(plan.landblock());
        pixelsAMetre = SIDE / area.side();
    }

    static Pixels paint(FloorPlan plan, int level, MapArea area) {
        record Layer(FloorPolygon floor, int levelsAway, float top) {}
        var layers =
                plan.floors().stream()
                        .map(floor ->
                                new Layer(floor, plan.levels().between(floor, level), floor.top()))
                        .sorted(
                                Comparator.comparingInt(Layer::levelsAway)
                                        .reversed()
                                        .thenComparingDouble(Layer::top))
                        .toList();
        var painter = new FloorPainter(plan, area);
        for (var layer : layers) {
            painter.fill(layer.floor().corners(), colourOf(layer.floor(), layer.levelsAway()));
        }
        for (var layer : layers) {
            if (layer.levelsAway() == 0) {
                layer.floor().walls().forEach(painter::stroke);
            }
        }
        var land = plan.opensOutdoors(level) ? MapPainter.paint(plan.dats(), area) : null;
        return Pixels.of(
                SIDE,
                SIDE,
                (x, y) -> {
                    int colour = painter.argb[y * SIDE + x];
                    return colour != 0 || land == null
                            ? colour
                            : halved(land.at(x * land.width() / SIDE, y * land.height() / SIDE));
                });
    }

    private static int colourOf(FloorPolygon floor, int levelsAway) {
        if (levelsAway > 0) {
            return levelsAway == 1 ? NEXT_LEVEL : FAR_LEVEL;
        }
        return floor.normal().z() < LEVEL ? RAMP : FLOOR;
    }

    private static int halved(int colour) {
        return 0xFF000000 | (colour >> 1 & 0x7F7F7F);
    }

    private void stroke(FloorPolygon.Wall wall) {
        double pixels = Math.clamp(WALL_METRES * pixelsAMetre, 1, 4);
        var along =
                Flat.of(wall.to().minus(wall.from())).normalized().times(pixels / 2 / pixelsAMetre);
        var across = new Vector3(-along.y(), along.x(), 0);
        var from = wall.from().minus(along);
        var to = wall.to().plus(along);
        fill(
                List.of(from.plus(across), from.minus(across), to.minus(across), to.plus(across)),
                WALL);
    }

    /** Colours the pixels whose middles are in a convex polygon. */
    private void fill(List<Vector3> corners, int colour) {
        var xs = new double[corners.size()];
        var ys = new double[corners.size()];
        double top = SIDE;
        double bottom = 0;
        for (int i = 0; i < xs.length; i++) {
            xs[i] = (corners.get(i).x() - southWest.x()) * pixelsAMetre;
            ys[i] = SIDE - (corners.get(i).y() - southWest.y()) * pixelsAMetre;
            top = Math.min(top, ys[i]);
            bottom = Math.max(bottom, ys[i]);
        }
        for (int row = (int) Math.max(0, top); row < Math.min(SIDE, bottom); row++) {
            double y = row + 0.5;
            double left = SIDE;
            double right = 0;
            for (int i = 0; i < xs.length; i++) {
                int next = (i + 1) % xs.length;
                if ((ys[i] <= y) != (ys[next] <= y)) {
                    double x = xs[i] + (xs[next] - xs[i]) * (y - ys[i]) / (ys[next] - ys[i]);
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                }
            }
            for (int x = (int) Math.max(0, left + 0.5); x < Math.min(SIDE, right - 0.5); x++) {
                argb[row * SIDE + x] = colour;
            }
        }
    }
}
