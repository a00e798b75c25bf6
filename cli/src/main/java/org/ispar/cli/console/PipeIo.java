package org.ispar.cli.console;

import java.io.IOException;
import java.util.List;
import org.ispar.cli.io.InputLines;
import org.ispar.cli.io.Streams;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.text.Line;
import org.jspecify.annotations.Nullable;

/** One command a line from standard input, with no prompt. */
final class PipeIo implements ConsoleIo {
    private final Streams streams;
    private final boolean coloured;
    private final InputLines input;

    PipeIo(Streams streams, boolean coloured) {
        this.streams = streams;
        this.coloured = coloured;
        this.input = new InputLines(streams, 2 * Interpreter.MAX_LINE_LENGTH);
    }

    @Override
    public @Nullable String read() throws IOException {
        var line = input.read();
        if (line != null && !line.isBlank() && streams.out().checkError()) {
            throw streams.giveUp();
        }
        return line;
    }

    @Override
    public synchronized void show(List<Line> lines) {
        lines.forEach(line ->
                streams.out().println(coloured ? TerminalColours.paint(line) : line.text()));
        streams.out().flush();
    }

    @Override
    public synchronized void print(String line) {
        streams.out().print(line + "\n");
        streams.out().flush();
    }

    @Override
    public void close() {}
}
