package org.ispar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.commands.builtin.BuiltIns;
import org.ispar.commands.hosting.InstalledPlugins;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;
import org.ispar.commands.settings.Profiles;
import org.ispar.commands.source.BotProgram;
import org.ispar.fixtures.TestData;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.events.ChatHeard;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What users of 0.1.0 have, in {@code dev/kept}. It is all played in that release's world file. */
class KeptFilesTest {
    private static final Path KEPT = TestData.projectRoot().resolve("dev/kept/0.1.0");

    private final PracticeWorld world = PracticeWorld.start(KEPT.resolve("world.toml"), 1);
    private final List<String> warnings = new ArrayList<>();

    @TempDir Path folder;

    @AfterEach
    void closeTheWorld() {
        world.close();
        assertThat(warnings).isEmpty();
    }

    @Test
    void theFirstBotHunts() throws Exception {
        var heard = heardBy(world.connect());

        run("Hunt.java");

        assertThat(heard).anyMatch(text -> text.matches("Now carrying \\d+ things"));
    }

    @Test
    void thePatrolBringsBackCoins() throws Exception {
        run("Patrol.java", "1");

        assertThat(world.objects())
                .anyMatch(thing -> thing.name().equals("Pyreal") && thing.stackSize() > 1_000);
    }

    @Test
    void theBuffBotServesATell() throws Exception {
        var customer = world.connect();
        world.schedule(Duration.ofSeconds(5), () -> customer.tell("Traveller2", "buff"));

        run("BuffBot.java", "1");

        assertThat(customer.world().player().enchantments()).hasSize(2);
    }

    @Test
    void theMuleWritesItsList() throws Exception {
        run("Mule.java", folder.resolve("things.csv").toString());

        assertThat(folder.resolve("things.csv"))
                .content(UTF_8)
                .contains("\"Leather Boots\",\"equipped\",1,25,6,");
    }

    @Test
    void theCodeOfTheDocsRunsToItsEnd() throws Exception {
        var heard = heardBy(world.connect());

        run("FromTheDocs.java", KEPT.resolve("recording.pcapng").toString());

        assertThat(heard).contains("Your mule is ready.");
    }

    @Test
    void theScriptWorksAndItsAnswersHaveEveryKeyThatTheyHad() throws IOException {
        var console = new Interpreter(world.connect(), BuiltIns.topics());
        var out = new ByteArrayOutputStream();
        var json = new JsonLines(new PrintStream(out, true, UTF_8));
        for (var line : Files.readAllLines(KEPT.resolve("route.txt"))) {
            if (!Interpreter.isSilent(line)) {
                var outcome = console.run(line);
                assertThat(outcome).isInstanceOf(Outcome.Done.class);
                json.line(outcome::writeProperties);
            }
        }
        json.flush();

        assertThat(keysOf(out.toString(UTF_8).lines().map(TestData::json).toList()))
                .containsAll(keysOf(TestData.jsonLines(KEPT.resolve("route.jsonl"))));
    }

    @Test
    void theRecordingReplaysToEveryValueThatItGave() {
        var replay = Invocation.ispar("replay", "--json", KEPT.resolve("recording.pcapng"));
        var before = valuesOf(TestData.json(KEPT.resolve("replay.json")));
        before.remove("/file");

        assertThat(replay.err()).isEmpty();
        assertThat(before).hasSizeGreaterThan(500);
        assertThat(valuesOf(replay.jsonLines().getFirst())).containsAllEntriesOf(before);
    }

    @Test
    void thePluginsStartWithWhatTheyHadSaved() throws IOException {
        var settings = copyOfSettings();
        var console = new Interpreter(world.connect(), BuiltIns.topics());

        try (var _ =
                new InstalledPlugins(settings, warnings::add)
                        .start(console, ConnectOptions.practice(), _ -> {})) {
            assertThat(console.run("kills").text().getFirst().text()).isEqualTo("Kills: 2");
            assertThat(console.run("greet Mara").text().getFirst().text()).isEqualTo("Greeted.");
        }
    }

    @Test
    void theProfileIsRead() throws IOException {
        assertThat(new Profiles(copyOfSettings(), warnings::add).all())
                .containsExactly(
                        new Profiles.Profile("home", "127.0.0.1:19410", "alice", "Alice", null));
    }

    private void run(String name, String... arguments) throws Exception {
        var program = BotProgram.compile(KEPT.resolve("programs").resolve(name));
        world.run(() -> program.run(List.of(arguments)));
    }

    private static List<String> heardBy(Bot bot) {
        var heard = new ArrayList<String>();
        bot.on(ChatHeard.class, chat -> heard.add(chat.text()));
        return heard;
    }

    private Path copyOfSettings() throws IOException {
        try (var files = Files.walk(KEPT.resolve("settings"))) {
            for (var file : files.toList()) {
                Files.copy(file, folder.resolve(KEPT.relativize(file)));
            }
        }
        return folder.resolve("settings");
    }

    /** Each command's name with the path and the type of each value in its answers. */
    private static Set<String> keysOf(List<JsonNode> lines) {
        var keys = new TreeSet<String>();
        for (var line : lines) {
            if (line.has("command")) {
                var command = line.get("command").asString().split(" ")[0];
                valuesOf(line)
                        .forEach((path, value) ->
                                keys.add(
                                        command
                                                + path.replaceAll("/\\d+", "/*")
                                                + " "
                                                + value.getNodeType()));
            }
        }
        return keys;
    }

    private static Map<String, JsonNode> valuesOf(JsonNode json) {
        var values = new TreeMap<String, JsonNode>();
        collect("", json, values);
        return values;
    }

    private static void collect(String path, JsonNode json, Map<String, JsonNode> values) {
        if (json.isValueNode()) {
            values.put(path, json);
        } else if (json.isArray()) {
            for (int i = 0; i < json.size(); i++) {
                collect(path + "/" + i, json.get(i), values);
            }
        } else {
            json.properties()
                    .forEach(each -> collect(path + "/" + each.getKey(), each.getValue(), values));
        }
    }
}
