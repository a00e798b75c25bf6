package org.ispar.cli.console;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import org.ispar.cli.io.Streams;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.text.Line;
import org.jspecify.annotations.Nullable;

/** One command a line from standard input, with no prompt. */
final class PipeIo implements ConsoleIo {
    private final Streams streams;
    private final boolean coloured;
    private @Nullable BufferedReader input;

    PipeIo(Streams streams, boolean coloured) {
        this.streams = streams;
        this.coloured = coloured;
    }

    @Override
    public @Nullable String read() throws IOException {

        if (input == null) {
            input = streams.text();
        }
        // CRLF reads as a line and a blank one, which is skipped.
        var line = new StringBuilder();
        int character = input.read();
        for (; character >= 0 && character != '\n' && character != '\r'; character = input.read()) {
            // Enough of an endless line is kept for it to be refused as too long.
            if (line.length() <= 2 * Interpreter.MAX_LINE_LENGTH) {
                line.append((char) character);
            }
        }
        if (character < 0 && line.isEmpty()) {
            return null;
        }
        if (streams.out().checkError() && !line.toString().isBlank()) {
            throw streams.giveUp();
        }
        return line.toString();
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
