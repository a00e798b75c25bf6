package org.ispar.commands.hunting;

import java.util.Objects;
import java.util.Set;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.commands.builtin.BuiltIns;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;
import org.ispar.macro.hunt.CommandRunner;
import org.jspecify.annotations.Nullable;

/**
 * Those of Ispar's commands that a route's chat step may run. Routes are passed round, so none may
 * part with a thing, attack, or reach the server's own commands.
 */
public final class RouteCommands implements CommandRunner {
    private static final Set<String> ALLOWED =
            Set.of(
                    "goto",
                    "walk",
                    "face",
                    "turn",
                    "jump",
                    "stop",
                    "get",
                    "wield",
                    "unwield",
                    "select",
                    "deselect",
                    "appraise",
                    "open",
                    "loot",
                    "close",
                    "recall",
                    "lifestone",
                    "marketplace",
                    "mode",
                    "shop",
                    "buy",
                    "fillcomps",
                    "say",
                    "tell",
                    "t",
                    "emote",
                    "pose",
                    "f",
                    "yes",
                    "no",
                    "wait",
                    "house recall",
                    "house mansion_recall",
                    "allegiance hometown");

    private final @Nullable Interpreter interpreter;

    private RouteCommands(@Nullable Interpreter interpreter) {
        this.interpreter = interpreter;
    }

    public static RouteCommands on(Bot bot) {
        return new RouteCommands(new Interpreter(bot, BuiltIns.topics()));
    }

    /** For checking a route with nobody logged in. */
    public static RouteCommands forChecking() {
        return new RouteCommands(null);
    }

    @Override
    public boolean knows(String line) {
        return Interpreter.beginsAsCommand(line)
                && Interpreter.commandIn(line, BuiltIns.topics())
                        .map(Command::name)
                        .filter(ALLOWED::contains)
                        .isPresent();
    }

    @Override
    public void run(String line) {
        if (Objects.requireNonNull(interpreter).run(line) instanceof Outcome.Failed failed) {
            throw new ActionException(ActionException.Reason.IMPOSSIBLE, failed.error());
        }
    }
}
