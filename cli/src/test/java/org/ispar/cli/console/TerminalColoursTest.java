package org.ispar.cli.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.ispar.commands.text.Line;
import org.ispar.commands.text.Tone;
import org.junit.jupiter.api.Test;

class TerminalColoursTest {
    @Test
    void aTreeKeepsItsLinesInColour() {
        assertThat(TerminalColours.paint(Line.split(Tone.GOOD, "├─ Crème").getFirst()))
                .isEqualTo("\u001B[32m├─ Crème\u001B[0m");
    }
}
