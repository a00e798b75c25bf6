package org.ispar.world.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.ispar.world.collision.BodyState.standing;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.dat.Dats;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The walks that ACE's collision code made among bridges, ledges, ramps and doorways. */
class RetailShapedWalksTest {
    private static final Dats DATS = Dats.open(TestData.retailShaped(""));
    private static final CollisionCache GEOMETRY = new CollisionCache(DATS);
    private static final Collider HUMAN =
            Collider.of(DATS.get(Setup.class, new DataId(0x02000001)), 1);

    static Stream<Named<Map<String, String>>> walks() {
        return TestData.rows(TestData.retailShaped("walks.tsv")).stream()
                .map(walk -> Named.of(walk.get("kind") + ": " + walk.get("walk"), walk));
    }

    @ParameterizedTest
    @MethodSource("walks")
    void aWalkEndsWhereAceEndsItAndKeepsItsPace(Map<String, String> walk) {
        // ACE's frames, and Ispar's own.
        for (float step :
                walk.get("gait").equals("walk")
                        ? new float[] {0.1f, 0.08f}
                        : new float[] {0.39f, 0.3625f}) {
            var trail =
                    push(
                            AceWalksTest.position(walk, "from_cell", ""),
                            number(walk, "heading"),
                            step,
                            number(walk, "pushed_m") + 20);

            var expected = AceWalksTest.position(walk, "end_cell", "end_");
            assertThat(trail.getLast().distanceTo(expected))
                    .as("metres from %s to ACE's end", trail.getLast())
                    .isLessThan(number(walk, "within_m"));
            assertThat(trail.getLast().cell()).isEqualTo(expected.cell());
            if (!walk.get("pace").equals("-")) {
                var slope =
                        trail.stream()
                                .filter(at ->
                                        at.origin().z() > number(walk, "pace_from_z")
                                                && at.origin().z() < number(walk, "pace_to_z"))
                                .toList();
                assertThat(
                                Flat.length(slope.getFirst().offsetTo(slope.getLast()))
                                        / (step * (slope.size() - 1)))
                        .isCloseTo(number(walk, "pace"), within(0.005f));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0.1, 0.5, true",
        "0.1, 0.75, false",
        "0.13, 1.0, false",
        "0.39, 0.75, true",
        "0.39, 1.0, true"
    })
    void onARouteAWalkerStopsAtABrinkThatARunnerGoesOver(
            float step, float height, boolean goesDown) {
        int room = height == 0.5f ? 1 : height == 0.75f ? 2 : 4;
        var top = inLedgeRoom(room, -166.5f, height);

        assertThat(push(top, 180, step, 8, WalkMode.ROUTE).getLast().origin().z())
                .isCloseTo(goesDown ? -24 : -24 + height, within(0.02f));
    }

    static List<Map<String, String>> ledges() {
        return TestData.rows(TestData.retailShaped("ledges.tsv"));
    }

    @ParameterizedTest
    @MethodSource("ledges")
    void aLedgeIsTakenAsOftenAsAceTakesItOrMoreButNeverIfAceNeverDoes(Map<String, String> ledge) {
        int room = CellId.parse(ledge.get("cell")).index() - 0x100;
        float step = number(ledge, "step_m");
        int up = 0;
        int down = 0;
        for (int i = 0; i < 20; i++) {
            var foot = inLedgeRoom(room, -172 + i * step / 20, 0);
            var top = inLedgeRoom(room, -167 + i * step / 20, number(ledge, "height_m"));
            up += push(foot, 0, step, 6).getLast().origin().z() > -23.9f ? 1 : 0;
            down += push(top, 180, step, 6).getLast().origin().z() < -23.9f ? 1 : 0;
        }

        assertLike(up, Integer.parseInt(ledge.get("up_of_20")));
        assertLike(down, Integer.parseInt(ledge.get("down_of_20")));
    }

    /** Twenty approaches that start elsewhere may count one fewer. */
    private static void assertLike(int count, int ace) {
        assertThat(count).isBetween(ace == 20 ? 20 : ace - 1, ace == 0 ? 0 : 20);
    }

    @Test
    void aSlopeTurnsAStepAsideUnlessTheWalkerKeepsToItsLine() {
        var onRamp =
                push(
                                new Position(
                                        new CellId(0x0A9D0109),
                                        new Vector3(260, -220, 12.005f),
                                        Quaternion.IDENTITY),
                                0,
                                0.1f,
                                10)
                        .getLast();
        var slantwise = new Vector3(0.2f, 0.2f, 0);

        var turned =
                onRamp.offsetTo(
                        new Walker(GEOMETRY, HUMAN, List.of())
                                .walk(standing(onRamp), slantwise)
                                .position());
        var kept =
                onRamp.offsetTo(
                        new Walker(GEOMETRY, HUMAN, List.of(), WalkMode.ROUTE)
                                .walk(standing(onRamp), slantwise)
                                .position());

        assertThat(turned.x()).isCloseTo(0.2f, within(0.002f));
        assertThat(turned.y()).isCloseTo(0.2f * 0.587f, within(0.002f));
        assertThat(kept.x()).isCloseTo(kept.y(), within(0.002f)).isBetween(turned.y(), 0.15f);
    }

    @Test
    void aPlaceThatNamesTheWrongRoomIsFoundInOneThatItSees() {
        var wrong =
                new Position(
                        new CellId(0x061C0100),
                        new Vector3(150, -160, -29.995f),
                        Quaternion.IDENTITY);

        assertThat(GEOMETRY.around(wrong.cell()).located(wrong, HUMAN).cell())
                .isEqualTo(new CellId(0x061C0102));
    }

    private static Position inLedgeRoom(int room, float y, float height) {
        return new Position(
                new CellId(0x0AB20100 + room),
                new Vector3(50 + 20 * room, y, -23.995f + height),
                Quaternion.IDENTITY);
    }

    private static List<Position> push(Position start, float heading, float step, float metres) {
        return push(start, heading, step, metres, WalkMode.KEYS);
    }

    private static List<Position> push(
            Position start, float heading, float step, float metres, WalkMode mode) {
        var walker = new Walker(GEOMETRY, HUMAN.atSpeed(30 * step), List.of(), mode);
        var offset = Quaternion.ofHeading(heading).rotate(new Vector3(0, step, 0));
        return Stream.iterate(standing(start), body -> walker.walk(body, offset))
                .limit((long) (metres / step))
                .map(BodyState::position)
                .toList();
    }

    private static float number(Map<String, String> walk, String column) {
        return Float.parseFloat(walk.get(column));
    }
}
