package org.ispar.window.panels.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.panels.view.MapContent;
import org.ispar.window.panels.view.MapPoint;
import org.ispar.window.panels.view.MapViewport;
import org.ispar.window.theme.ThemeColour;
import org.junit.jupiter.api.Test;

class MapLabelsTest {
    @Test
    void labelsInACrowdStayInsideAndCoverNoLabelOrDot() {
        var random = new Random(1);
        var viewport = new MapViewport(new MapPoint(0, 0), 1, 340, 300);
        var marks = new ArrayList<MapContent.Mark>();
        for (int i = 0; i < 100; i++) {
            var point = viewport.pointAt(random.nextFloat(340), random.nextFloat(300));
            marks.add(new MapContent.Mark(point, "", ThemeColour.TEXT, ObjectGuid.NONE, false));
        }
        var layout =
                new MapLabels(
                        new MapContent(
                                viewport,
                                null,
                                marks,
                                List.of(),
                                List.of(),
                                null,
                                viewport.centre(),
                                0,
                                false));

        var placed = new ArrayList<Rectangle>();
        for (var mark : marks) {
            var room = layout.place(mark.point(), random.nextFloat(30, 90));
            if (room != null) {
                assertThat(new Rectangle(-1, -1, 342, 302).contains(room)).isTrue();
                assertThat(placed).noneMatch(room::overlaps);
                assertThat(marks)
                        .noneMatch(other ->
                                room.contains(
                                        viewport.x(other.point()), viewport.y(other.point())));
                placed.add(room);
            }
        }
        assertThat(placed).hasSizeBetween(30, 99);
    }
}
