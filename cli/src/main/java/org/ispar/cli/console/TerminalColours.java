package org.ispar.cli.console;

import org.ispar.commands.text.Line;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/**
 * Each tone in one of the terminal's own colours, which suit a dark and a light background alike.
 */
final class TerminalColours {
    private TerminalColours() {}

    static String paint(Line line) {
        var plain = AttributedStyle.DEFAULT;
        var style =
                switch (line.tone()) {
                    case PLAIN, SPEECH -> plain;
                    case HEADING -> plain.bold();
                    case FAINT -> plain.faint();
                    case GOOD, SYSTEM -> plain.foreground(AttributedStyle.GREEN);
                    case BAD, COMBAT -> plain.foreground(AttributedStyle.RED);
                    case TELL -> plain.foreground(AttributedStyle.YELLOW);
                    case CHANNEL -> plain.foreground(AttributedStyle.MAGENTA);
                    case MAGIC -> plain.foreground(AttributedStyle.CYAN);
                };
        return new AttributedString(line.text(), style).toAnsi();
    }
}
