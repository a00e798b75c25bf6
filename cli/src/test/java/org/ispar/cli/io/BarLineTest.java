package org.ispar.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class BarLineTest {
    private final ByteArrayOutputStream terminal = new ByteArrayOutputStream();
    private final BarLine line = new BarLine(terminal);

    @Test
    void textErasesTheBarAndIsNeverDrawnOver() {
        var out = new PrintStream(line.beside(terminal, () -> true), true, UTF_8);
        line.open();

        line.draw("10%");
        out.print("half a");
        line.draw("20%");
        out.print(" line\n");
        line.draw("30%");
        line.close();

        assertThat(terminal.toString(UTF_8)).isEqualTo("\r10%\r   \rhalf a line\n\r30%\r   \r");
    }

    @Test
    void textForAFileLeavesTheBarAlone() {
        var file = new ByteArrayOutputStream();
        var out = new PrintStream(line.beside(file, () -> false), true, UTF_8);
        line.open();

        line.draw("10%");
        out.print("half a");
        line.draw("20%");

        assertThat(terminal.toString(UTF_8)).isEqualTo("\r10%\r20%");
        assertThat(file.toString(UTF_8)).isEqualTo("half a");
    }
}
