package org.ispar.commands.builtin;

import org.ispar.commands.line.Topic;

/** Chess. */
final class ChessCommands {
    static final Topic TOPIC = new Topic("Chess");

    private ChessCommands() {}
}
