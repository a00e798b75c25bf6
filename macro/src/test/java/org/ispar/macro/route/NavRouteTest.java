package org.ispar.macro.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.ispar.client.Action;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.fixtures.TestData;
import org.ispar.macro.text.MacroText;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.Filters;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NavRouteTest {
    private static final String EVERY_STEP =
            """
            ~~ A meta's states are passed over.
            STATE: {Default}
            \tIF: Always
            NAV: all linear ~~ {
            \tpnt 33.6 42.1 0.5
            \tprt 1 2 0 7F682018
            \trcl 1 2 0 {Lifestone Recall}
            \tpau 1 2 2.5E-05 1500
            \tcht 1 2 0 {/ub mexec a{{0}}}
            \tvnd 1 2 0 80000001 {Mara}
            \tptl 1 2 0 3 4 0.25 14 {Way Out} ~~ why
            \ttlk 1 2 0 3 4 0.25 37 {Edda}
            \tchk 1,5 2 0
            \tjmp 1 2 0 90 {True} 800
            ~~ }
            """;

    @Test
    void everyKindOfStepIsReadFromAfAndSurvivesNav() throws IOException {
        var route = NavRoute.parse("a.af", EVERY_STEP);
        var at = new MapPlace(1, 2, 0);

        assertThat(route.kind()).isEqualTo(NavRoute.Kind.LINEAR);
        assertThat(route.waypoints())
                .containsExactly(
                        new Waypoint.Point(new MapPlace(33.6, 42.1, 120)),
                        new Waypoint.OldPortal(at, new ObjectGuid(0x7F682018)),
                        new Waypoint.RecallSpell(at, new SpellId(1635)),
                        new Waypoint.Pause(new MapPlace(1, 2, 2.5E-05 * 240), 1500),
                        new Waypoint.ChatLine(at, "/ub mexec a{0}"),
                        new Waypoint.Vendor(at, new ObjectGuid(0x80000001), "Mara"),
                        new Waypoint.UsePortal(at, "Way Out", 14, new MapPlace(3, 4, 60)),
                        new Waypoint.TalkToNpc(at, "Edda", 37, new MapPlace(3, 4, 60)),
                        new Waypoint.Checkpoint(new MapPlace(1.5, 2, 0)),
                        new Waypoint.Jump(at, 90, true, 800));
        assertThat(route.toNav())
                .startsWith("uTank2 NAV 1.2\r\n2\r\n10\r\n0\r\n33.6\r\n42.1\r\n0.5\r\n0\r\n")
                .contains("\r\n-2147483647\r\nMara\r\n");
        for (var saved :
                List.of(
                        route.toNav(),
                        "\uFEFF" + route.toNav().replace("\r\n", "\n") + "\n",
                        route.toNav().replace("33.6", "33,6"))) {
            assertThat(NavRoute.parse("a.nav", saved).waypoints()).isEqualTo(route.waypoints());
        }
    }

    @Test
    void oneOfSeveralRoutesIsNamedByItsTag(@TempDir Path folder) throws IOException {
        var file =
                Files.writeString(
                        folder.resolve("two.af"),
                        EVERY_STEP + "NAV: after follow\n\tflw 50000001 {Bob}\n");

        assertThatThrownBy(() -> NavRoute.read(file))
                .hasMessageEndingWith("two.af#all. It has: all, after");
        assertThat(NavRoute.read(folder.resolve("two.af#after")).toNav())
                .isEqualTo("uTank2 NAV 1.2\r\n3\r\nBob\r\n1342177281\r\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '=',
            textBlock =
                    """
                    a.nav = uTank2 NAV 1.2/5 = a.nav:2: the kind of route should be from 1 to 4
                    a.nav = uTank2 NAV 1.2/1/1/10 = a.nav:4: a waypoint's type should be from 0 to 9
                    a.nav = uTank2 NAV 1.2/1/1/0/NaN = a.nav:5: the east should be a number
                    a.nav = uTank2 NAV 1.2/1/2/0/1/1/1/0 = a.nav:9: the file ends where a waypoint's type should be
                    a.nav = uTank2 NAV 1.2/1/0/0 = a.nav:4: the file goes on after the 0 waypoints
                    a.met = 1/CondAct/5 = a.met:1: this is a VTank meta
                    a.af = NAV: a once/cht 1 1 1 {open = a.af:2: this should be text in braces
                    a.af = STATE: {Default} = a.af: it has no route
                    """)
    void aBadFileGetsItsLineAndCause(String name, String lines, String message) {
        assertThatThrownBy(() -> NavRoute.parse(name, lines.replace('/', '\n')))
                .hasMessageStartingWith(message);
    }

    @Test
    void everyRealRouteReadsToItsCountsAndIsWrittenAsVTankWroteIt() throws IOException {
        int read = 0;
        for (var file : TestData.json(TestData.vtank("expected.json")).get("files").properties()) {
            var path = TestData.vtank(file.getKey());
            var expected = file.getValue();
            if (file.getKey().endsWith(".af")) {
                var routes = AfReader.readAll(MacroText.read(path)).values();
                assertThat(routes).as(file.getKey()).hasSize(expected.get("routes").asInt());
                assertThat(routes.stream().flatMap(route -> route.waypoints().stream()))
                        .as(file.getKey())
                        .filteredOn(Waypoint.Point.class::isInstance)
                        .hasSize(expected.get("points").asInt());
            } else if (file.getKey().endsWith(".nav")) {
                var route = NavRoute.read(path);
                assertThat(route.kind().name())
                        .isEqualToIgnoringCase(expected.get("kind").asString());
                assertThat(route.waypoints()).hasSize(expected.get("waypoints").asInt());
                expected.get("byType")
                        .properties()
                        .forEach(type ->
                                assertThat(route.waypoints())
                                        .filteredOn(step ->
                                                step.getClass()
                                                        .getSimpleName()
                                                        .startsWith(type.getKey()))
                                        .hasSize(type.getValue().asInt()));
                assertThat(values(route.toNav()))
                        .as(file.getKey())
                        .isEqualTo(values(Files.readString(path)));
                read++;
            }
        }
        assertThat(read).isEqualTo(11);
    }

    @Test
    void aRecordingKeepsTheCornersTheShopAndThePortal() {
        try (var world = PracticeWorld.start()) {
            var bot = world.connect();
            var recorder = new RouteRecorder();
            Consumer<Action<?>> watch =
                    action ->
                            bot.waitUntil(
                                    now -> {
                                        recorder.look(now);
                                        return action.isDone();
                                    },
                                    Duration.ofMinutes(1));

            watch.accept(bot.openShop(bot.world().nearest(Filters.named("Mara")).orElseThrow()));
            watch.accept(bot.use(bot.world().nearest(Filters.named("Dungeon")).orElseThrow()));

            var waypoints = recorder.route(NavRoute.Kind.ONCE).waypoints();
            assertThat(waypoints).hasSizeBetween(6, 14);
            assertThat(waypoints.stream().filter(step -> !step.isOnTheWay()).map(Object::toString))
                    .satisfiesExactly(
                            shop -> assertThat(shop).contains("Mara the Grocer"),
                            portal -> assertThat(portal).contains("Portal to the Dungeon"));
            assertThat(waypoints.getLast().place())
                    .isEqualTo(MapPlace.of(bot.world().position(bot.self().guid()).orElseThrow()));
        }
    }

    /** .NET writes a small number with an exponent. */
    private static List<String> values(String text) {
        return text.lines()
                .map(line ->
                        line.matches("-?[\\d.]+E-\\d+")
                                ? new BigDecimal(line).toPlainString()
                                : line)
                .toList();
    }
}
