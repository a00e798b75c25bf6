package org.ispar.world.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.collision.BodyState.standing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.dat.Dats;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The walks that ACE's collision code made on the test DATs. */
class AceWalksTest {
    private static final Dats DATS = Dats.open(TestData.dat(""));
    private static final Walker WALKER =
            new Walker(
                    new CollisionCache(DATS),
                    Collider.of(DATS.get(Setup.class, new DataId(0x02000101)), 1),
                    List.of());
    private static final float ALLOWED = 0.15f;
    private static final int MOST_PUSHES = 600;

    static List<Map<String, String>> walks() {
        return TestData.rows(TestData.dat("walks.tsv"));
    }

    @ParameterizedTest
    @MethodSource("walks")
    void aWalkEndsWhereAceEndsItAndPassesTheSameCells(Map<String, String> walk) {
        var trail = push(walk, 0.1f);

        assertEnd(walk, trail.getLast());
        var cells = new ArrayList<String>();
        for (var position : trail) {
            var cell = "%04X".formatted(position.cell().index());
            if (cells.isEmpty() || !cells.getLast().equals(cell)) {
                cells.add(cell);
            }
        }
        assertThat(String.join(" ", cells)).isEqualTo(walk.get("cells_passed"));
    }

    @ParameterizedTest
    @MethodSource("walks")
    void itEndsThereAtAnySpeed(Map<String, String> walk) {
        for (float stride : new float[] {0.03f, 0.27f, 0.6f}) {
            assertEnd(walk, push(walk, stride).getLast());
        }
    }

    private static void assertEnd(Map<String, String> walk, Position end) {
        var expected = position(walk, "end_cell", "end_");
        assertThat(end.cell()).isEqualTo(expected.cell());
        assertThat(end.distanceTo(expected))
                .as("metres from %s to ACE's end", end)
                .isLessThan(ALLOWED);
    }

    private static List<Position> push(Map<String, String> walk, float stride) {
        var start = position(walk, "from_cell", "");
        var target =
                new Position(
                        start.cell(),
                        new Vector3(number(walk, "toward_x"), number(walk, "toward_y"), 0),
                        Quaternion.IDENTITY);
        var trail = new ArrayList<>(List.of(start));
        for (int i = 0; i < MOST_PUSHES * 0.1f / stride; i++) {
            var way = Flat.of(trail.getLast().offsetTo(target));
            trail.add(
                    WALKER.walk(
                                    standing(trail.getLast()),
                                    way.normalized().times(Math.min(stride, way.length())))
                            .position());
        }
        return trail;
    }

    static Position position(Map<String, String> walk, String cell, String prefix) {
        return new Position(
                CellId.parse(walk.get(cell)),
                new Vector3(
                        number(walk, prefix + "x"),
                        number(walk, prefix + "y"),
                        number(walk, prefix + "z")),
                Quaternion.IDENTITY);
    }

    private static float number(Map<String, String> walk, String column) {
        return Float.parseFloat(walk.get(column));
    }
}
