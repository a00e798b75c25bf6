package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import org.ispar.commands.builtin.BuiltIns;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;
import org.ispar.commands.text.Line;

/**
 * Typed commands in a {@link PlayedSession}. Each waits until the server has finished with the
 * last.
 */
final class PlayedConsole implements AutoCloseable {
    private final PlayedSession ace;
    private final Interpreter interpreter;

    PlayedConsole(String name, Path dats) {
        ace = new PlayedSession(name, options -> options.withDats(dats));
        interpreter = new Interpreter(ace.bot(), BuiltIns.topics());
    }

    PlayedSession ace() {
        return ace;
    }

    /** The text of a command that must succeed. */
    String type(String line) {
        return run(line, Outcome.Done.class);
    }

    /** The error of one that must fail. */
    String fails(String line) {
        return run(line, Outcome.Failed.class);
    }

    private String run(String line, Class<? extends Outcome> expected) {
        ace.next();
        var outcome = interpreter.run(line);
        var text = outcome.text().stream().map(Line::text).collect(Collectors.joining("\n"));
        assertThat(outcome).as("%s: %s", line, text).isInstanceOf(expected);
        return text;
    }

    @Override
    public void close() {
        ace.close();
    }
}
