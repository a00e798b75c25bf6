package org.ispar.window.panels.map;

import static org.assertj.core.api.Assertions.assertThat;

import org.ispar.core.identity.CellId;
import org.ispar.core.space.Vector3;
import org.ispar.dat.Dats;
import org.ispar.dat.image.Pixels;
import org.ispar.dat.rooms.Rooms;
import org.ispar.fixtures.TestData;
import org.ispar.window.panels.view.MapPoint;
import org.ispar.window.panels.view.MapViewport;
import org.junit.jupiter.api.Test;

/** The rooms of the retail-shaped DATs, whose generator says how many levels they have. */
class FloorPlanTest {
    private static final Dats DATS = Dats.open(TestData.retailShaped(""));
    private static final FloorPlan HUGE = new FloorPlan(DATS, new CellId(0x06A00FDB));

    @Test
    void aHugeDungeonHasItsFiveLevelsWithoutTheRoomsThatAreSealedOff() {
        assertThat(HUGE.levels().count()).isEqualTo(5);
        assertThat(HUGE.opensOutdoors()).isFalse();
        assertThat(new Rooms(DATS).ids(HUGE.landblock()).stream().filter(HUGE::has))
                .hasSize(4202 - 301);
    }

    @Test
    void aClickFindsTheRoomOfTheLevelThatIsShown() {
        var rows =
                TestData.rows(TestData.retailShaped("routes.tsv")).stream()
                        .filter(row -> row.get("kind").equals("dungeon-4200"))
                        .filter(row -> row.get("reachable").equals("yes"))
                        .filter(row -> HUGE.has(CellId.parse(row.get("to_cell"))))
                        .toList();

        assertThat(rows).isNotEmpty();
        for (var row : rows) {
            var goal =
                    new Vector3(
                            Float.parseFloat(row.get("to_x")),
                            Float.parseFloat(row.get("to_y")),
                            Float.parseFloat(row.get("to_z")));
            var point = MapPoint.of(HUGE.landblock(), goal);
            var spot = HUGE.spotAt(point, HUGE.levels().at(goal.z()), 1).orElseThrow();

            assertThat(spot.cell()).isEqualTo(CellId.parse(row.get("to_cell")));
            assertThat(spot.origin().minus(goal).length()).isLessThan(0.05f);
        }
    }

    @Test
    void aLevelIsBrightWithItsWallsAndTheOthersAreDim() {
        var point = MapPoint.of(HUGE.landblock(), new Vector3(430, -290, 0));
        var area = MapArea.around(new MapViewport(point, 0.3, 340, 300));
        int level = HUGE.levels().at(-6);

        var own = FloorPainter.paint(HUGE, level, area);

        assertThat(colourAt(own, area, point)).isEqualTo(FloorPainter.FLOOR);
        assertThat(own.toArray()).contains(FloorPainter.WALL, FloorPainter.NEXT_LEVEL, 0);
    }

    @Test
    void aDoorwayIsOpenUnderItsLintel() {
        var plan = new FloorPlan(DATS, new CellId(0x04B20100));
        var rooms = new Rooms(DATS);
        var room = rooms.find(new CellId(0x04B20100));
        var polygon = room.shape().polygons().find(room.cell().portals().getFirst().polygonId());
        var door =
                polygon.vertexIds().stream()
                        .map(id -> room.shape().vertexArray().vertices().find(id).origin())
                        .reduce(Vector3.ZERO, Vector3::plus)
                        .times(1.0 / polygon.cornerCount());
        var point = MapPoint.of(plan.landblock(), room.cell().frame().toOuter(door));
        var area = MapArea.around(new MapViewport(point, 0.1, 340, 300));

        assertThat(colourAt(FloorPainter.paint(plan, 0, area), area, point))
                .isEqualTo(FloorPainter.FLOOR);
    }

    @Test
    void aRoomThatTheFilesLackHasNoFloors() {
        assertThat(new FloorPlan(DATS, new CellId(0x01010100)).floors()).isEmpty();
    }

    private static int colourAt(Pixels pixels, MapArea area, MapPoint point) {
        return pixels.at(
                (int) ((point.east() - area.west()) / area.side() * pixels.width()),
                (int) ((1 - (point.north() - area.south()) / area.side()) * pixels.height()));
    }
}
