package org.ispar.cli.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.cli.Invocation.ispar;
import static org.ispar.cli.Invocation.piping;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ispar.cli.Invocation;
import org.ispar.practice.host.LoopbackHost;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.protocol.transport.LinkConditions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The whole command, over real sockets on loopback. */
class ConsoleTest {
    private static final String PASSWORD = "correct horse";
    private static final String TINKERING =
            "@ci Steel Axe\nsalvage axe\n@ci Iron Dagger\nuse salvage on dagger\n";

    @TempDir Path folder;

    @Test
    void aPipeEntersThePracticeWorldAndGetsItsAnswers() {
        var run = piping("look\n\n# a comment\r\ninventory", "console");

        assertThat(run.err()).isEmpty();
        assertThat(run.exit()).isZero();
        assertThat(run.out())
                .contains("things around", "Lifestone", "Inventory", "Yew Bow")
                .doesNotContain("\u001B");
    }

    @Test
    void eachCommandHasOneJsonLineAndAFailureSetsTheExit() {
        var run = piping("where\nfly\nsay café\nquit\nlook\n", "console", "--json");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.jsonLines()).allMatch(line -> line.has("command") != line.has("event"));
        assertThat(answers(run))
                .map(line -> line.get("command").asString() + " " + line.get("ok"))
                .containsExactly("where true", "fly false", "say café true", "quit true");
        assertThat(run.jsonLines())
                .anyMatch(line ->
                        line.path("event").asString().equals("chat")
                                && line.get("text").asString().equals("café"));
    }

    @Test
    void thereIsNoStatusWithoutACharacter() {
        var run = piping("log-off\nstatus\n", "console");

        assertThat(run.err()).contains("status: No character is in the world.");
        assertThat(run.out()).doesNotContain("level 0");
    }

    @Test
    void aTieIsListedALineEach() {
        var run = piping("use potion\n", "console");

        assertThat(run.err().lines())
                .satisfiesExactlyInAnyOrder(
                        line ->
                                assertThat(line)
                                        .startsWith("ispar: use potion: ")
                                        .endsWith("or the guid:"),
                        line -> assertThat(line).startsWith("  Health Potion"),
                        line -> assertThat(line).startsWith("  Mana Potion"));
    }

    @Test
    void aScriptSavedByPowerShellRuns() {
        assertThat(
                        piping(
                                        "\uFEFFwhere\r\n".getBytes(StandardCharsets.UTF_16LE),
                                        Map.of(),
                                        "console")
                                .exit())
                .isZero();
    }

    @Test
    void oddLineEndsSpacesAndAccentsAreReadAsTheyLook() {
        var run = piping("# note\rsay\u00A0cafe\u0301\rsay tea\r\n", "console", "--json");

        assertThat(answers(run))
                .map(line -> line.get("result").asString())
                .containsExactly("café", "tea");
    }

    @Test
    void aLineInWindows1252IsRefusedWithItsCause() {
        var run =
                piping(
                        "say café\nsay tea\n".getBytes(StandardCharsets.ISO_8859_1),
                        Map.of(),
                        "console");

        assertThat(run.exit()).isOne();
        assertThat(run.err()).contains("Windows-1252", "save that as UTF-8").hasLineCount(1);
        assertThat(run.out()).contains("tea").doesNotContain("caf");
    }

    @Test
    void aPasswordInSpeechIsInNoAnswerAndNoEvent() {
        var run =
                piping(
                        """
                        tell me @passwd hunter1 hunter2
                        tell Traveller @passwd hunter1 hunter2
                        say oops @passwd hunter1 hunter2
                        emote types @passwd hunter1 hunter2
                        drop @passwd hunter1 hunter2
                        say password rules are odd
                        """,
                        "console",
                        "--json");

        assertThat(answers(run)).hasSize(6);
        assertThat(run.out() + run.err()).doesNotContain("hunter");
        assertThat(answers(run).getLast().get("result").asString())
                .isEqualTo("password rules are odd");
    }

    @Test
    void aRecordingReplaysToTheSameWorldAndHoldsNoPassword() throws IOException {
        var recording = Files.createTempFile(folder, "session", ".pcapng");
        try (var server = server()) {
            var run =
                    logIn(
                            "world\n",
                            "--json",
                            "--server",
                            address(server),
                            "--account",
                            "aldric",
                            "--record",
                            recording);

            var replayed = ispar("replay", "--json", recording).jsonLines().getFirst();
            assertThat(replayed.get("warnings")).isEmpty();
            var live = answers(run).getFirst().get("result");
            var world = replayed.at("/sessions/0/world");
            assertThat(world.get("objects").findValuesAsString("guid"))
                    .hasSizeGreaterThan(60)
                    .isEqualTo(live.get("objects").findValuesAsString("guid"));
            assertThat(List.of(world.get("contents"), world.get("shortcuts")))
                    .containsExactly(live.get("contents"), live.get("shortcuts"));
            assertThat(Files.readString(recording, StandardCharsets.ISO_8859_1))
                    .contains("aldric")
                    .doesNotContain(PASSWORD);
        }
    }

    @Test
    void aRecordingNeverReplacesAFile() throws IOException {
        var precious = Files.writeString(folder.resolve("precious.pcapng"), "mine");

        assertThat(ispar("console", "--record", precious).exit()).isEqualTo(1);
        assertThat(precious).hasContent("mine");
    }

    @Test
    void aSavedProfileConnectsAgainAndHoldsNoPassword() throws IOException {
        try (var server = server()) {
            logIn("", "--server", address(server), "--account", "brenna", "--save-profile", "home");

            assertThat(logIn("status\n", "--profile", "home").out()).contains("Brenna, level");
            assertThat(logIn("", "--profile", "away").err())
                    .contains("no profile 'away'. There are: home.");
            assertThat(folder.resolve("profiles.json"))
                    .content()
                    .contains("\"schema\"")
                    .doesNotContain(PASSWORD);
        }
    }

    @Test
    void aRealServerNeedsAnAccountAndAPassword() {
        assertThat(ispar("console", "--server", "127.0.0.1:1").exit()).isEqualTo(2);
        assertThat(ispar("console", "--server", "127.0.0.1:1", "--account", "me").err())
                .contains("Set ISPAR_PASSWORD");
    }

    private Invocation logIn(String input, Object... flags) {
        var arguments = Stream.concat(Stream.of("console"), Stream.of(flags)).toArray();
        return piping(
                input.getBytes(StandardCharsets.UTF_8),
                Map.of("ISPAR_PASSWORD", PASSWORD, "ISPAR_HOME", folder.toString()),
                arguments);
    }

    private static List<JsonNode> answers(Invocation run) {
        return run.jsonLines().stream().filter(line -> line.has("command")).toList();
    }

    private static LoopbackHost server() throws IOException {
        return LoopbackHost.start(
                WorldFile.builtIn(), ServerOptions.DEFAULT, 0, LinkConditions.PERFECT);
    }

    private static String address(LoopbackHost server) {
        return "127.0.0.1:" + server.address().getPort();
    }

    @Test
    void aUseThatAsksIsAnsweredAfterItsYesAndInTheOrderOfTheLines() {
        var run = piping(TINKERING + "wait 0.1\nyes\ninventory\n", "console", "--json");

        var last = answers(run).stream().skip(3).toList();
        assertThat(last)
                .map(line -> line.get("command").asString())
                .containsExactly("use salvage on dagger", "wait 0.1", "yes", "inventory");
        assertThat(last.getLast().toString()).doesNotContain("Salvage");
        assertThat(last.getFirst().get("ok").asBoolean())
                .isEqualTo(last.getLast().toString().contains("Iron Dagger"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"no\n", "drop apple\n", ""})
    void aQuestionIsDeclinedByNoByAnotherTaskOrByTheEndOfTheScript(String ending) {
        var run = piping(TINKERING + ending, "console", "--json");

        assertThat(answers(run))
                .filteredOn(line -> !line.get("ok").asBoolean())
                .map(line -> line.get("command").asString())
                .containsExactly("use salvage on dagger");
        assertThat(run.out()).doesNotContain("to the Iron Dagger");
    }

    @Test
    void theYesForAUseThatFailedGoesToNoOtherQuestion() {
        assertThat(piping("use salvage on dagger\nwait 0\nyes\n", "console").err())
                .contains("not taken for another question");
    }
}
