package org.ispar.window.panels.widgets;

import com.badlogic.gdx.math.Rectangle;
import java.util.ArrayList;
import java.util.List;
import org.ispar.window.panels.view.MapContent;
import org.ispar.window.panels.view.MapPoint;
import org.ispar.window.panels.view.MapViewport;
import org.jspecify.annotations.Nullable;

/** Finds labels room beside their dots: inside the map, and over no dot, label or the player. */
final class MapLabels {
    static final float DOT = 7;
    static final float HEIGHT = 13;
    private static final float ARROW = 14;
    private static final float GAP = 2;

    /** The ways from a dot in which its label is tried. */
    private static final int[][] SIDES = {
        {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}
    };

    private final MapViewport viewport;
    private final List<Rectangle> taken = new ArrayList<>();

    MapLabels(MapContent content) {
        viewport = content.viewport();
        taken.add(around(content.player(), ARROW));
        content.marks().forEach(mark -> taken.add(around(mark.point(), DOT)));
    }

    /** Takes room for one more label; null if there is none. */
    @Nullable Rectangle place(MapPoint point, float width) {
        // The second round reaches past the player's arrow, when that is on the dot.
        for (float reach : new float[] {DOT / 2 + GAP, ARROW}) {
            for (var side : SIDES) {
                var room =
                        new Rectangle(
                                viewport.x(point) - width / 2 + side[0] * (reach + width / 2),
                                viewport.y(point) - HEIGHT / 2 + side[1] * (reach + HEIGHT / 2),
                                width,
                                HEIGHT);
                if (isFree(room)) {
                    taken.add(new Rectangle(room.x - GAP, room.y, width + 2 * GAP, HEIGHT));
                    return room;
                }
            }
        }
        return null;
    }

    private boolean isFree(Rectangle room) {
        for (int i = 0; i < taken.size(); i++) {
            if (taken.get(i).overlaps(room)) {
                return false;
            }
        }
        return room.x >= 0
                && room.y >= 0
                && room.x + room.width <= viewport.width()
                && room.y + room.height <= viewport.height();
    }

    private Rectangle around(MapPoint point, float side) {
        return new Rectangle(
                viewport.x(point) - side / 2, viewport.y(point) - side / 2, side, side);
    }
}
