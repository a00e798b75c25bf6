package org.ispar.commands.line;

import java.util.function.Function;
import org.ispar.client.Bot;
import org.ispar.world.WorldSnapshot;

/**
 * One thing that can be typed.
 *
 * @param usage its name, then its arguments: capitals stand for what the user gives
 * @param summary one short sentence, for {@code help}
 */
public record Command(String usage, String summary, Handler handler) {
    /** Does the command, blocking until it has ended. */
    @FunctionalInterface
    public interface Handler {
        Reply run(Bot bot, Words words);
    }

    /** A command that takes no words and only reads the character's world. */
    public static Command view(String name, String summary, Function<WorldSnapshot, Reply> view) {
        return new Command(
                name,
                summary,
                (bot, words) -> {
                    words.requireNone();
                    return view.apply(Things.requirePlayer(bot.world()));
                });
    }

    public String name() {
        return usage.split(" ", 2)[0];
    }
}
