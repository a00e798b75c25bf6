package org.ispar.macro.hunt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.macro.hunt.Hunts.walking;
import static org.ispar.macro.route.NavRoute.Kind.ONCE;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Vector3;
import org.ispar.macro.route.MapPlace;
import org.ispar.macro.route.NavRoute;
import org.ispar.macro.route.RouteRecorder;
import org.ispar.macro.route.Waypoint;
import org.ispar.world.events.ChatHeard;
import org.ispar.world.events.PlayerTeleported;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RouteFollowingTest {
    private static final int PORTAL = 14;
    private static final int NPC = 37;

    @AutoClose private final Hunts hunts = new Hunts();
    private final Bot bot = hunts.bot;
    private final MapPlace start = hunts.here();

    @ParameterizedTest
    @CsvSource({"CIRCULAR, 2 3 1 2 3 1", "LINEAR, 2 3 2 1 2 3", "ONCE, 2 3"})
    void eachKindHasItsOrder(NavRoute.Kind kind, String order) {
        var hunter =
                hunts.hunter(
                        walking(
                                kind,
                                new Waypoint.Point(start),
                                new Waypoint.Point(hunts.away(0, 20)),
                                new Waypoint.Point(hunts.away(15, 17))));
        var headedFor = new ArrayList<String>();
        hunter.onStep(report -> {
            if (report.doing().equals("Following the route")) {
                headedFor.add(report.why().split(" ", -1)[1]);
            }
        });

        hunter.run(Duration.ofSeconds(90));

        assertThat(headedFor.stream().limit(6)).containsExactly(order.split(" "));
    }

    @Test
    void itFindsItsOwnWayRoundAHouse() {
        var behindTheSmithy = hunts.away(24, 2);

        hunts.run(
                walking(
                        ONCE,
                        new Waypoint.Point(hunts.away(6, 2)),
                        new Waypoint.Checkpoint(behindTheSmithy)),
                40);

        assertThat(hunts.here().distanceTo(behindTheSmithy)).isLessThan(1);
        assertThat(hunts.notices).isEmpty();
    }

    @Test
    void itTalksPausesJumpsTakesPortalsAndRecalls() {
        var portal = hunts.placeOf("Portal to the Dungeon");
        var recall = bot.spell("Lifestone Recall").orElseThrow().id();
        var arrivals = new ArrayList<Boolean>();
        bot.on(
                PlayerTeleported.class,
                arrival -> arrivals.add(arrival.position().cell().isIndoors()));

        var report =
                hunts.run(
                        walking(
                                ONCE,
                                new Waypoint.TalkToNpc(
                                        start, "Town Crier", NPC, hunts.placeOf("Town Crier")),
                                new Waypoint.Pause(start, 5_000),
                                new Waypoint.Jump(start, 90, true, 300),
                                new Waypoint.UsePortal(
                                        start, "Portal to the Dungeon", PORTAL, portal),
                                new Waypoint.OldPortal(start, new ObjectGuid(1)),
                                new Waypoint.RecallSpell(start, recall),
                                new Waypoint.ChatLine(start, "/vt stop")),
                        180);

        assertThat(hunts.steps)
                .containsSubsequence(
                        "Talking to Town Crier",
                        "Waiting",
                        "Jumping",
                        "Using Portal to the Dungeon",
                        "Using a portal",
                        "Casting Lifestone Recall");
        assertThat(arrivals).containsExactly(true, false, false);
        assertThat(hunts.notices).isEmpty();
        assertThat(report.why()).isEqualTo("the route says so");
    }

    @Test
    void otherPluginsCommandsAreRunOrReportedAndNeverSpoken() {
        var heard = new ArrayList<String>();
        hunts.world.connect().on(ChatHeard.class, chat -> heard.add(chat.text()));
        var plan =
                walking(
                        ONCE,
                        new Waypoint.ChatLine(start, "/ub face 180"),
                        new Waypoint.ChatLine(start, "/mf login hunter2"),
                        new Waypoint.ChatLine(start, "hello all"),
                        new Waypoint.ChatLine(start, "/mt usep potion"),
                        new Waypoint.ChatLine(start, "/ub jumpsw 200"));

        hunts.run(plan, 30);

        assertThat(plan.warnings())
                .containsExactly(
                        "waypoint 2 will be passed over, unspoken: '/mf ...' is no command that a route can run",
                        "waypoint 3 will be passed over, unspoken: 'hello ...' is no command that a route can run");
        assertThat(hunts.steps).containsSubsequence("Turning", "Using potion", "Jumping");
        assertThat(hunts.count("Health Potion") + hunts.count("Mana Potion")).isEqualTo(7);
        assertThat(heard).noneMatch(line -> line.contains("hunter2") || line.contains("hello"));
    }

    @Test
    void itFollowsAFellow() {
        var leader = hunts.world.connect();
        var name = leader.world().player().name();
        leader.goTo(hunts.position().movedBy(new Vector3(0, 35, 0)));

        hunts.run(walking(ONCE).withRoute(NavRoute.following(name, ObjectGuid.NONE)), 30);

        assertThat(hunts.here().distanceTo(start)).isGreaterThan(25);
        assertThat(bot.world().distanceTo(leader.self().guid()).orElseThrow()).isLessThan(5);
    }

    @Test
    void aRouteOfAnotherPlaceEndsTheHuntWithTheDistance() {
        var report =
                hunts.run(
                        walking(NavRoute.Kind.CIRCULAR, new Waypoint.Point(new MapPlace(0, 0, 0))),
                        60);

        assertThat(report.hasFailed()).isTrue();
        assertThat(report.why())
                .matches("it is at .*, and the route's nearest point is \\d+ m away");
    }

    @Test
    void aChatStepThatLeadsNowhereDoesNotKeepALostHunterGoing() {
        var report =
                hunts.run(
                        walking(
                                NavRoute.Kind.CIRCULAR,
                                new Waypoint.ChatLine(start, "/ub face 90"),
                                new Waypoint.Point(new MapPlace(0, 0, 0))),
                        600);

        assertThat(report.why()).endsWith("with no portal or recall before it");
    }

    @Test
    void aFollowerWhoseLeaderNeverComesStops() {
        var report =
                hunts.run(
                        walking(ONCE).withRoute(NavRoute.following("Nobody", ObjectGuid.NONE)),
                        3_600);

        assertThat(report.why()).isEqualTo("Nobody has been out of sight for 15 minutes");
    }

    @Test
    void aWalkThatWasRecordedIsWalkedAgainThroughItsPortal() throws IOException {
        var recorder = new RouteRecorder();
        var home = hunts.position();
        for (var leg :
                List.<Supplier<Action<?>>>of(
                        () -> bot.use(hunts.thing("Portal to the Dungeon")),
                        () -> bot.goTo(hunts.position().movedBy(new Vector3(10, 0, 0))))) {
            for (var walk = leg.get();
                    !walk.isDone();
                    hunts.world.advance(Duration.ofMillis(100))) {
                recorder.look(bot.world());
            }
        }
        recorder.look(bot.world());
        var end = hunts.here();
        hunts.world.teleport(bot, home);
        hunts.world.advance(Duration.ofSeconds(5));

        hunts.run(
                walking(ONCE).withRoute(NavRoute.parse("walk.nav", recorder.route(ONCE).toNav())),
                60);

        assertThat(hunts.here().distanceTo(end)).isLessThan(1);
        assertThat(hunts.notices).isEmpty();
    }
}
