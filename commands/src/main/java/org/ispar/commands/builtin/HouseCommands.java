package org.ispar.commands.builtin;

import org.ispar.commands.line.Topic;

/** Houses. */
final class HouseCommands {
    static final Topic TOPIC = new Topic("Houses");

    private HouseCommands() {}
}
