package org.ispar.window.land;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.ispar.core.identity.CellId;
import org.ispar.core.space.Vector3;
import org.ispar.dat.Dats;
import org.ispar.dat.rooms.Room;
import org.ispar.dat.rooms.Rooms;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;

class RoomCutoutTest {
    private final Room room =
            new Rooms(Dats.open(TestData.dat("client_portal.dat").getParent()))
                    .find(new CellId(0xA9B40100));

    @Test
    void groundThatRunsThroughARoomSinksJustThere() {
        var pieces = RoomCutout.of(room).cut(squareAt(95));

        var random = new SplittableRandom(1);
        int inside = 0;
        for (int i = 0; i < 2000; i++) {
            var point = new Vector3(random.nextFloat(98, 118), random.nextFloat(74, 94), 95);
            assertThat(pieces.stream().filter(piece -> holds(piece, point)).count())
                    .as("%s", point)
                    .isEqualTo(room.holds(point) ? 0 : 1);
            inside += room.holds(point) ? 1 : 0;
        }
        assertThat(pieces.getLast()).allMatch(point -> point.z() < 94.02f && point.z() > 93.9f);
        assertThat(inside).isGreaterThan(100);
    }

    @Test
    void groundThatIsLevelWithTheFloorIsCutToo() {
        assertThat(RoomCutout.of(room).cut(squareAt(94.02f)))
                .noneMatch(piece -> holds(piece, new Vector3(108, 84, 94.02f)));
    }

    @Test
    void groundAboveTheCeilingStaysWhole() {
        assertThat(RoomCutout.of(room).cut(squareAt(120))).containsExactly(squareAt(120));
    }

    private static List<Vector3> squareAt(float z) {
        return List.of(
                new Vector3(96, 72, z),
                new Vector3(120, 72, z),
                new Vector3(120, 96, z),
                new Vector3(96, 96, z));
    }

    private static boolean holds(List<Vector3> polygon, Vector3 point) {
        return IntStream.range(0, polygon.size())
                .allMatch(i ->
                        polygon.get(i).z() == point.z()
                                && polygon.get((i + 1) % polygon.size())
                                                .minus(polygon.get(i))
                                                .cross(point.minus(polygon.get(i)))
                                                .z()
                                        >= 0);
    }
}
