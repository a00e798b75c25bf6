package org.ispar.window.panels.base;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ispar.commands.hosting.DeclaredPanel;
import org.ispar.commands.hosting.Plugins;
import org.ispar.commands.hunting.HuntControl;
import org.ispar.commands.line.Interpreter;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.dat.Dats;
import org.ispar.window.sessions.LiveView;
import org.ispar.window.sessions.ShownWorld;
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
        @Nullable HuntControl hunting,
        Supplier<List<DeclaredPanel>> plugins) {

    public static ShownSession of(ShownWorld shownWorld) {
        if (shownWorld instanceof LiveView playing) {
            return new ShownSession(
                    shownWorld.dats(),
                    shownWorld::history,
                    shownWorld::select,
                    playing.interpreter(),
                    playing.hunting(),
                    () -> playing.plugins().map(Plugins::panels).orElse(List.of()));
        }
        return new ShownSession(
                shownWorld.dats(), shownWorld::history, shownWorld::select, null, null, List::of);
    }
}
