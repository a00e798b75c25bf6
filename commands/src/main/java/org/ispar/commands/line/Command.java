package org.ispar.commands.line;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.world.WorldSnapshot;

/**
 * One thing that can be typed.
 *
 * @param name one word, or for a part of a larger command several, as in {@code house guest add}
 * @param usage its name, then its arguments: capitals stand for what the user gives
 * @param summary one short sentence, for {@code help}
 * @param shortForms other words for its name; one that starts with {@code @} works only so
 * @param isRetail whether the retail client has it, so that it may also begin with {@code @}
 * @param offers what Tab offers for a word in capitals, where {@link Completion} doesn't know
 */
public record Command(
        String name,
        String usage,
        String summary,
        Handler handler,
        List<String> shortForms,
        boolean isRetail,
        Map<String, Function<Bot, Stream<String>>> offers) {
    private static final Pattern PLAIN_WORD = Pattern.compile("[a-z_-]+");

    /** Does the command, blocking until it has ended. */
    @FunctionalInterface
    public interface Handler {
        Reply run(Bot bot, Words words);
    }

    /** Its name is the first word of its usage. */
    public Command(String usage, String summary, Handler handler) {
        this(usage.split(" ", 2)[0], usage, summary, handler, List.of(), false, Map.of());
    }

    /** A part of a larger command: its name is all the plain words that its usage begins with. */
    public static Command part(String usage, String summary, Handler handler) {
        var name =
                Stream.of(usage.split(" "))
                        .takeWhile(PLAIN_WORD.asMatchPredicate())
                        .collect(Collectors.joining(" "));
        return new Command(name, usage, summary, handler, List.of(), false, Map.of());
    }

    /** A command that takes no words and only reads the character's world. */
    public static Command view(String name, String summary, Function<WorldSnapshot, Reply> view) {
        return part(
                name,
                summary,
                (bot, words) -> {
                    words.requireNone();
                    return view.apply(Things.requirePlayer(bot.world()));
                });
    }

    public Command also(String... forms) {
        return new Command(name, usage, summary, handler, List.of(forms), isRetail, offers);
    }

    public Command retail() {
        return new Command(name, usage, summary, handler, shortForms, true, offers);
    }

    public Command offering(String placeholder, Function<Bot, Stream<String>> names) {
        var more = new HashMap<>(offers);
        more.put(placeholder, names);
        return new Command(name, usage, summary, handler, shortForms, isRetail, Map.copyOf(more));
    }
}
