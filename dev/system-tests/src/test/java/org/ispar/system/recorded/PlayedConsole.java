package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.ispar.commands.builtin.BuiltIns;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;
import org.ispar.commands.text.Line;
import org.ispar.world.Event;

/**
 * Typed commands in a {@link PlayedSession}. Each waits until the server has finished with the
 * last.
 */
final class PlayedConsole implements AutoCloseable {
    private final PlayedSession ace;
    private final Interpreter interpreter;

    PlayedConsole(String name) {
        this(new PlayedSession(name));
    }

    PlayedConsole(String name, Path dats) {
        this(new PlayedSession(name, options -> options.withDats(dats)));
    }

    private PlayedConsole(PlayedSession ace) {
        this.ace = ace;
        interpreter = new Interpreter(ace.bot(), BuiltIns.topics());
    }

    PlayedSession ace() {
        return ace;
    }

    /** The text of a command that must succeed. */
    String type(String line) {
        return textOf(run(line, Outcome.Done.class));
    }

    /** The error of one that must fail. */
    String fails(String line) {
        return textOf(run(line, Outcome.Failed.class));
    }

    /** Runs commands that must all succeed, and gives the last one's JSON, with single quotes. */
    String result(String... lines) {
        var json = "";
        for (var line : lines) {
            json = JsonLines.text(run(line, Outcome.Done.class).reply().json()).replace('"', '\'');
        }
        return json;
    }

    /** Gathers the events of a kind from now on. */
    <E extends Event> List<E> events(Class<E> kind) {
        var events = new CopyOnWriteArrayList<E>();
        ace.bot().on(kind, events::add);
        return events;
    }

    private <O extends Outcome> O run(String line, Class<O> expected) {
        ace.next();
        var outcome = interpreter.run(line);
        assertThat(outcome).as("%s: %s", line, textOf(outcome)).isInstanceOf(expected);
        return expected.cast(outcome);
    }

    private static String textOf(Outcome outcome) {
        return outcome.text().stream().map(Line::text).collect(Collectors.joining("\n"));
    }

    @Override
    public void close() {
        ace.close();
    }
}
