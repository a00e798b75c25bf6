package org.ispar.window.panels.desk;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.commands.hosting.DeclaredPanel;
import org.ispar.commands.hosting.Plugins;
import org.ispar.commands.line.Interpreter;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.dat.Dats;
import org.ispar.window.showing.LiveView;
import org.ispar.window.showing.ShownWorld;
import org.ispar.world.history.History;
import org.jspecify.annotations.Nullable;

/**
 * The session that the panels show.
 *
 * @param interpreter null for a capture, where nothing can be done
 */
public record ShownSession(
        Dats dats,
        Supplier<History> history,
        Consumer<ObjectGuid> selector,
        @Nullable Interpreter interpreter,
        Supplier<List<DeclaredPanel>> plugins,
        Errands errands) {
    /**
     * The one fight or walk that the player last asked for, here or in the scene. Starting another
     * calls it off.
     */
    public record Errands(Function<Function<Bot, Action<?>>, Action<?>> start, Runnable callOff) {}

    public static ShownSession of(ShownWorld showing) {
        if (showing instanceof LiveView playing) {
            return new ShownSession(
                    showing.dats(),
                    showing::history,
                    showing::select,
                    playing.interpreter(),
                    () -> playing.plugins().map(Plugins::panels).orElse(List.of()),
                    new Errands(start -> playing.instead(start::apply), playing::callOff));
        }
        return new ShownSession(
                showing.dats(),
                showing::history,
                showing::select,
                null,
                List::of,
                new Errands(
                        _ -> {
                            throw new IllegalStateException("a capture has no character to send");
                        },
                        () -> {}));
    }
}
