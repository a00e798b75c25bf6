package org.ispar.cli.console;

import java.io.IOException;
import java.util.List;
import org.ispar.commands.text.Line;
import org.jspecify.annotations.Nullable;

/** Where lines come from and where text goes. */
interface ConsoleIo extends AutoCloseable {
    /** The next line, or null when the user has finished. */
    @Nullable String read() throws IOException;

    /** Any thread may call it. */
    void show(List<Line> lines);

    /** Shows a line of JSON. Any thread may call it. */
    void print(String line);

    @Override
    void close() throws IOException;
}
