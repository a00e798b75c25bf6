package org.ispar.cli.io;

import java.io.BufferedReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Standard input, a line at a time, in bounded memory. For one thread. */
public final class InputLines {
    private final Streams streams;
    private final int longest;
    private @Nullable BufferedReader input;

    /** Of a line over the longest, one character more is kept, so that it can be refused. */
    public InputLines(Streams streams, int longest) {
        this.streams = streams;
        this.longest = longest;
    }

    /** The next line, or null at the end. CRLF reads as a line and a blank one. */
    public @Nullable String read() throws IOException {
        // Not before now, since looking for a byte order mark waits for input.
        if (input == null) {
            input = streams.text();
        }
        var line = new StringBuilder();
        int character = input.read();
        for (; character >= 0 && character != '\n' && character != '\r'; character = input.read()) {
            if (line.length() <= longest) {
                line.append((char) character);
            }
        }
        return character < 0 && line.isEmpty() ? null : line.toString();
    }
}
