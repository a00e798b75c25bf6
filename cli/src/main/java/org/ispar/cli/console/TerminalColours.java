package org.ispar.cli.console;

import org.ispar.commands.text.Line;

/**
 * Each tone in one of the terminal's own colours, which suit a dark and a light background alike.
 */
final class TerminalColours {
    private TerminalColours() {}

    static String paint(Line line) {
        // Not JLine's AttributedString, which with no terminal at hand turns a tree's lines into
        // ASCII.
        var code =
                switch (line.tone()) {
                    case PLAIN, SPEECH -> "";
                    case HEADING -> "1";
                    case FAINT -> "2";
                    case BAD, COMBAT -> "31";
                    case GOOD, SYSTEM -> "32";
                    case TELL -> "33";
                    case CHANNEL -> "35";
                    case MAGIC -> "36";
                };
        return code.isEmpty() ? line.text() : "\u001B[" + code + "m" + line.text() + "\u001B[0m";
    }
}
