package org.ispar.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.stream.Stream;
import org.ispar.client.ConnectOptions;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.commands.builtin.BuiltIns;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.Completion;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.practice.content.WorldDefinition;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.testkit.stepped.SteppedWorld;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** An input is a few lines, typed in a fresh practice world that has no socket. */
class ConsoleFuzzTest {
    /** A short line can start minutes of play, so the fixed part is what counts. */
    private static final Allowance ALLOWANCE = new Allowance(512 << 20, 8 << 10);

    private static final int MOST_LINES = 64;
    private static final int LONGEST_WAIT_SECONDS = 5;
    private static final Duration HANG = Duration.ofHours(1);
    private static final List<Topic> TOPICS =
            BuiltIns.topics().stream()
                    .map(topic ->
                            new Topic(
                                    topic.title(),
                                    topic.commands().stream().map(ConsoleFuzzTest::tamed).toList()))
                    .toList();

    private static final List<List<String>> VALUES =
            List.of(
                    List.of("apple", "2"),
                    List.of("0xFFFFFFFF", "NaN"),
                    List.of("\"", "-2147483649"),
                    List.of("pyreal", "2147483647"));

    private static final WorldDefinition WORLD = WorldFile.builtIn();

    /** Shared by all inputs: opening is slow, and a mapping stays until a collection. */
    private static final ConcurrentMap<Path, GameFiles> FILES = new ConcurrentHashMap<>();

    @TempDir static Path scratch;

    /**
     * Each topic's commands, with likely and with awkward values in place of their usage's words.
     */
    static Stream<byte[]> seeds() {
        return TOPICS.stream()
                .map(topic -> {
                    var lines = new StringJoiner("\n");
                    for (var values : VALUES) {
                        topic.commands()
                                .forEach(command ->
                                        lines.add(
                                                example(
                                                        command,
                                                        values.getFirst(),
                                                        values.getLast())));
                    }
                    return lines.toString().getBytes(UTF_8);
                });
    }

    @MethodSource("seeds")
    @FuzzTest
    void anyLineIsDoneOrFailsWithAReason(byte[] input) throws Throwable {
        ALLOWANCE.check(
                input.length,
                () -> type(new String(input, UTF_8).lines().limit(MOST_LINES).toList()));
    }

    private static void type(List<String> lines) {
        var world = SteppedWorld.of(WORLD, ServerOptions.DEFAULT, true, FILES);
        try (var _ = new LoggedFaults();
                var runtime = world.runtime();
                var bot = runtime.connect(ConnectOptions.practice())) {
            var interpreter = new Interpreter(bot, TOPICS);
            var json = new JsonLines(OutputStream.nullOutputStream());
            world.loop()
                    .alarm(() -> {
                        throw new AssertionError("still not done after " + HANG);
                    })
                    .set(world.loop().nowNanos() + HANG.toNanos());
            for (var line : lines) {
                assertThat(Completion.of(interpreter, line).start()).isBetween(0, line.length());
                var outcome = interpreter.run(line);
                json.line(outcome::writeProperties);
                assertThat(outcome.text()).doesNotContainNull();
                if (outcome instanceof Outcome.Failed failed) {
                    assertThat(failed.error())
                            .as(line)
                            .isNotBlank()
                            .doesNotStartWith("The command failed unexpectedly");
                }
            }
        }
    }

    /** The one command that writes is kept to the scratch folder, and no wait is long. */
    private static Command tamed(Command command) {
        return new Command(
                command.usage(),
                command.summary(),
                (bot, words) ->
                        switch (command.name()) {
                            case "save-capture" ->
                                    command.handler()
                                            .run(
                                                    bot,
                                                    new Words(
                                                            scratch.resolve("saved.pcapng")
                                                                    .toString(),
                                                            command.usage()));
                            case "wait" -> {
                                words.number("The time to wait", LONGEST_WAIT_SECONDS);
                                yield command.handler().run(bot, words);
                            }
                            default -> command.handler().run(bot, words);
                        });
    }

    private static String example(Command command, String thing, String number) {
        return command.usage()
                .replaceAll("[\\[\\]]|\\|\\S+", "")
                .replaceAll(
                        "\\b(N|SECONDS|METRES|DEGREES|SLOT|PAGE|POWER|PERCENT|EXPERIENCE|BAR)\\b",
                        number)
                .replaceAll("\\b[A-Z]+\\b", thing);
    }
}
