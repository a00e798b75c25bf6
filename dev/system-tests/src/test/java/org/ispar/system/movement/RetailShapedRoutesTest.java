package org.ispar.system.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ispar.system.movement.Outing.place;

import java.util.Map;
import java.util.stream.Stream;
import org.ispar.client.ActionException;
import org.ispar.core.identity.CellId;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;
import org.ispar.fixtures.TestData;
import org.ispar.protocol.message.movement.Jump;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Routes through shapes that the retail files have, run by a whole client. ACE's physics and the
 * rooms gave the answers.
 */
class RetailShapedRoutesTest {
    /** One for all, so that each dungeon is read once. */
    private static final Outing OUTING = Outing.on(TestData.retailShaped(""));

    static Stream<Named<Map<String, String>>> routes() {
        return TestData.rows(TestData.retailShaped("routes.tsv")).stream()
                .map(row -> Named.of(row.get("kind") + ": " + row.get("route"), row));
    }

    @ParameterizedTest
    @MethodSource("routes")
    void aRouteIsAboutAsLongAsTheShortestOrIsRefused(Map<String, String> row) {
        var start = placeIn(row, "from_cell", "");
        var goal = placeIn(row, "to_cell", "to_");
        OUTING.teleport(start);

        var going = OUTING.bot.goTo(goal);

        if (row.get("reachable").equals("no")) {
            assertThatThrownBy(going::await)
                    .isInstanceOfSatisfying(
                            ActionException.class,
                            failure ->
                                    assertThat(failure.reason())
                                            .isEqualTo(ActionException.Reason.IMPOSSIBLE));
            assertThat(OUTING.here().distanceTo(start)).isLessThan(0.01f);
        } else {
            double shortest = Double.parseDouble(row.get("length_m"));
            assertThat(OUTING.metresRun(going)).isBetween(0.55 * shortest, 1.25 * shortest + 5);
            assertArrived(goal);
        }
    }

    @Test
    void coordinatesWithAHeightPickTheFloor() {
        var below = place(0x3C520307, 190, -130, -5.995f);
        OUTING.teleport(place(0x3C52030C, 200, -90, -5.995f));

        OUTING.bot.goTo(MapCoordinates.of(below).atHeight(-6).orElseThrow()).await();

        assertArrived(below);
    }

    @Test
    void coordinatesAloneMeanTheFloorThatIsNearestOnFoot() {
        var goal = place(0x06A00FE3, 360, -250, -5.995f);
        OUTING.teleport(place(0x06A00FDB, 430, -290, -5.995f));

        OUTING.bot.goTo(MapCoordinates.of(goal)).await();

        assertArrived(goal);
    }

    @Test
    void anArrivalThatNamesTheWrongRoomIsPutRightAndReported() {
        OUTING.teleport(place(0x061C0100, 150, -160, -29.995f));

        assertArrived(place(0x061C0102, 150, -160, -29.995f));
        OUTING.assertTheServerAgrees();
    }

    @Test
    void aRouteDropsOffABridgeButCannotClimbBack() {
        var above = place(0x04B50102, 130, -460, 14.795f);
        var under = place(0x04B50102, 130, -460, 12.005f);
        OUTING.teleport(above);

        OUTING.bot.goTo(under).await();

        assertArrived(under);
        assertThat(OUTING.sent(Jump.class)).hasSize(1);
        assertThatThrownBy(OUTING.bot.goTo(above)::await).hasMessageContaining("no way");
    }

    @Test
    void aRouteSlidesDownARampThatIsTooSteepToWalk() {
        var foot = place(0x0A9D0115, 200, -220, 12.005f);
        OUTING.teleport(place(0x0A9D0117, 200, -200, 20.003f));

        OUTING.bot.goTo(foot).await();

        assertArrived(foot);
    }

    private static void assertArrived(Position goal) {
        assertThat(OUTING.here().distanceTo(goal)).isLessThan(0.05f);
        assertThat(OUTING.here().cell()).isEqualTo(goal.cell());
    }

    private static Position placeIn(Map<String, String> row, String cell, String prefix) {
        return place(
                CellId.parse(row.get(cell)).value(),
                Float.parseFloat(row.get(prefix + "x")),
                Float.parseFloat(row.get(prefix + "y")),
                Float.parseFloat(row.get(prefix + "z")));
    }
}
