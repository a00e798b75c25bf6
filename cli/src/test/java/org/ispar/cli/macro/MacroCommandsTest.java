package org.ispar.cli.macro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.cli.Invocation.ispar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.ispar.cli.Invocation;
import org.ispar.fixtures.TestData;
import org.ispar.macro.route.NavRoute;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MacroCommandsTest {
    /** What the character began with, beside the things that it appraised. */
    private static final int UNAPPRAISED = 9;

    @TempDir Path folder;

    @Test
    void lootJudgesEveryThingOfACapture() {
        var run =
                ispar(
                        "loot",
                        TestData.vtank("utl/bop.utl"),
                        "--capture",
                        TestData.vtank("loot-a.pcapng"),
                        "--dats",
                        TestData.vtank("dats"),
                        "--json");

        assertThat(run.exit()).isZero();
        assertThat(run.jsonLines())
                .hasSize(558 + UNAPPRAISED)
                .allSatisfy(line -> {
                    assertThat(line.get("profile").asString()).isEqualTo("bop.utl");
                    assertThat(line.get("guid").asString()).matches("0x[0-9A-F]{8}");
                });
        assertThat(run.out())
                .contains(
                        "\"guid\":\"0x800001D5\",\"name\":\"Chalice\",\"action\":\"salvage\",\"rule\":261,\"ruleName\":\"S: Steel\"");
    }

    @Test
    void aBadProfileIsNamedWithItsLineAndTheOthersAreStillListed() throws IOException {
        var cut = Files.writeString(folder.resolve("cut.utl"), "UTL\n1\n2\nSwords\n\n0;1\nAxes\n");

        var run = ispar("loot", cut, TestData.lootProfile("own-version0.utl"));

        assertThat(run.exit()).isOne();
        assertThat(run.err()).containsPattern("cut.utl:\\d+: ");
        assertThat(run.out()).startsWith("own-version0.utl: ");
    }

    @Test
    void routeListsWaypointsInMapCoordinatesAndMetres() throws IOException {
        var file =
                Files.writeString(
                        folder.resolve("a.nav"),
                        "uTank2 NAV 1.2\r\n2\r\n1\r\n0\r\n33,6\r\n42,1\r\n0,5\r\n0\r\n");

        assertThat(ispar("route", file, "--json").out().strip())
                .isEqualTo(
                        "{\"kind\":\"linear\",\"waypoints\":[{\"type\":\"point\",\"east\":33.6,\"north\":42.1,\"height\":120.0}]}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"route", "loot", "hunt --route"})
    void aMetaIsRefusedAsOne(String command) {
        var run =
                ispar(
                        Stream.concat(
                                        Stream.of(command.split(" ")),
                                        Stream.of(TestData.vtank("meta/MakeMeadsV1.met")))
                                .toArray());

        assertThat(run.exit()).isOne();
        assertThat(run.err()).contains("this is a VTank meta");
    }

    @Test
    void huntShowsItsStepsAndEndsWithTheReport() {
        var run = ispar("hunt", "--seconds", 2, "--json");

        assertThat(run.exit()).isZero();
        assertThat(run.jsonLines().getFirst().get("event").asString()).isEqualTo("step");
        assertThat(run.jsonLines().getLast().propertyNames())
                .contains("kills", "deaths", "looted", "experience", "seconds", "idleSeconds");
    }

    @Test
    void inTheConsoleMovingEndsAHuntAndARecordedRouteReplacesNoFile() throws IOException {
        var file = folder.resolve("my walk.nav");
        var script =
                "hunt start\nturn 90\nhunt status\nroute record\nwalk 3\nroute save %1$s as once\nroute record\nroute save %1$s\n"
                        .formatted(file);

        var run = Invocation.piping(script, "console");

        assertThat(run.out()).contains("Stopped: you took control", "Saved 2 waypoints");
        assertThat(run.out() + run.err()).contains("it already exists");
        assertThat(NavRoute.read(file).kind()).isEqualTo(NavRoute.Kind.ONCE);
    }

    @Test
    void aSwarmCanHunt() {
        var run = ispar("swarm", "--bots", 12, "--seconds", 2, "--hunt", "--json");

        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.jsonLines().getFirst().get("latencies").propertyNames())
                .contains("appraise");
    }
}
