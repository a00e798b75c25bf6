package org.ispar.commands.builtin;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.client.action.Failures;
import org.ispar.client.bot.LiveBot;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.SafeText;
import org.ispar.world.events.ChatHeard;

/** {@code expect}, which turns a script into a test of the server. */
public final class ExpectCommands {
    private static final Duration USUAL_TIMEOUT = Duration.ofSeconds(10);

    /** The command may have to walk first. */
    private static final Duration REFUSAL_TIMEOUT = Duration.ofMinutes(1);

    private static final int LONGEST_SECONDS = 86_400;
    private static final int LINES_SHOWN = 5;
    private static final String WITHIN = " [within SECONDS]";

    /** The words, without the timeout at their end. */
    private record Timed(Words words, Duration timeout) {
        static Timed of(Words words, Duration usual, boolean isFreeText) {
            return words.around("within")
                    // In "from within the cave" it is text.
                    .filter(halves -> !isFreeText || halves.after().name().matches("-?[\\d.]+\\w*"))
                    .map(halves ->
                            new Timed(
                                    halves.before(),
                                    Duration.ofMillis(
                                            Math.round(
                                                    1000
                                                            * halves.after()
                                                                    .number(
                                                                            "The time in seconds",
                                                                            LONGEST_SECONDS)))))
                    .orElseGet(() -> new Timed(words, usual));
        }

        ActionException missed(String wanted, String found) {
            return Failures.timedOut(
                    "Expected %s within %s s, but %s"
                            .formatted(
                                    wanted,
                                    BigDecimal.valueOf(timeout.toMillis(), 3)
                                            .stripTrailingZeros()
                                            .toPlainString(),
                                    found));
        }
    }

    private final Interpreter interpreter;
    private final HeardChat heard = new HeardChat();

    private ExpectCommands(Interpreter interpreter) {
        this.interpreter = interpreter;
    }

    /** Adds them, and listens to the chat for as long as the session lasts. */
    public static void addTo(Interpreter interpreter) {
        var commands = new ExpectCommands(interpreter);
        var bot = interpreter.bot();
        var _ = bot.on(ChatHeard.class, commands.heard);
        interpreter.beforeEach(command -> {
            if (!command.name().startsWith("expect ") && !command.name().equals("wait")) {
                commands.heard.beginStep(bot.world());
            }
        });
        interpreter.add(commands.topic());
    }

    private Topic topic() {
        return new Topic(
                "Testing a server",
                Command.part(
                        "expect chat TEXT" + WITHIN,
                        "Fail unless a line of chat with that text comes, or has since the last command began.",
                        this::chat),
                ofWorld(
                        "expect carried ITEM [N]",
                        "Fail unless you carry a thing of that whole name, or exactly so many.",
                        WorldExpectation::carried),
                ofWorld(
                        "expect not carried ITEM",
                        "Fail unless you carry none.",
                        WorldExpectation::notCarried),
                ofWorld(
                        "expect seen X [radius METRES]",
                        "Fail unless a thing of that whole name is in sight.",
                        words -> WorldExpectation.seen(words, true)),
                ofWorld(
                        "expect not seen X [radius METRES]",
                        "Fail unless none is.",
                        words -> WorldExpectation.seen(words, false)),
                ofWorld(
                        "expect at X | 42.1N 33.6E | CELL X Y Z [radius METRES]",
                        "Fail unless you are at a thing or a place.",
                        WorldExpectation::at),
                Command.part(
                        "expect refusal COMMAND [saying TEXT]" + WITHIN,
                        "Run a command, and fail unless the server refuses it.",
                        this::refusal));
    }

    private static Command ofWorld(
            String usage, String summary, Function<Words, WorldExpectation> parser) {
        return Command.part(
                usage + WITHIN,
                summary,
                (bot, words) -> {
                    var timed = Timed.of(words, USUAL_TIMEOUT, false);
                    var expected = parser.apply(timed.words());
                    // With no character nothing is carried or seen, which proves nothing.
                    if (!bot.waitUntil(
                            world -> world.isInWorld() && expected.holds().test(world),
                            timed.timeout())) {
                        var world = bot.world();
                        throw timed.missed(
                                expected.wanted(),
                                world.isInWorld()
                                        ? expected.found().apply(world)
                                        : "no character is in the world.");
                    }
                    return met(expected.wanted());
                });
    }

    private Reply chat(Bot bot, Words words) {
        var timed = Timed.of(words, USUAL_TIMEOUT, true);
        var text = timed.words().text();
        var since = heard.stepBegan();
        Supplier<Optional<String>> match =
                () -> heard.since(since).stream().filter(line -> has(line, text)).findFirst();
        var _ = bot.waitUntil(_ -> match.get().isPresent(), timed.timeout());
        if (bot instanceof LiveBot live) {
            live.letCatchUp(heard);
        }
        return match.get()
                .map(line -> met("the line: " + line, line))
                .orElseThrow(() -> {
                    var lines = heard.since(since);
                    return timed.missed(
                            "chat with '" + SafeText.withoutPassword(text) + "'",
                            lines.isEmpty()
                                    ? "none came."
                                    : lines.stream()
                                            .skip(Math.max(0, lines.size() - LINES_SHOWN))
                                            .collect(
                                                    Collectors.joining(
                                                            "\n  ",
                                                            "the latest lines were:\n  ",
                                                            "")));
                });
    }

    private Reply refusal(Bot bot, Words words) {
        var timed = Timed.of(words, REFUSAL_TIMEOUT, true);
        var saying = timed.words().around("saying");
        var command = saying.map(Words.Halves::before).orElse(timed.words());
        var text = saying.map(halves -> halves.after().text());
        if (command.isEmpty()) {
            throw words.misused();
        }
        var wanted = "a refusal" + text.map(part -> " with '" + part + "'").orElse("");
        var trial = bot.action(() -> command.runOn(interpreter));
        if (!bot.waitUntil(_ -> trial.isDone(), timed.timeout())) {
            trial.cancel();
            throw timed.missed(wanted, "the command had not ended.");
        }
        if (!(trial.await() instanceof Outcome.Failed failed)) {
            throw new CommandException("Expected " + wanted + ", but the command worked.");
        }
        // A mistyped name, or a check of Ispar's own, says nothing of the server.
        if (failed.reason() != ActionException.Reason.REFUSED) {
            throw new CommandException(
                    "Expected "
                            + wanted
                            + " from the server, but it failed otherwise: "
                            + failed.error());
        }
        if (text.isPresent() && !has(failed.error(), text.get())) {
            throw new CommandException("Expected " + wanted + ", but it was: " + failed.error());
        }
        return met("a refusal: " + failed.error(), failed.error());
    }

    private static boolean has(String line, String text) {
        return line.toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT));
    }

    private static Reply met(String what) {
        return Reply.saying("As expected, " + what + ".", json -> json.writeBoolean(true));
    }

    private static Reply met(String what, String result) {
        return Reply.saying("As expected, " + what, json -> json.writeString(result));
    }
}
