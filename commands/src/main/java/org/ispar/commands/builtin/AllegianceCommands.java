package org.ispar.commands.builtin;

import org.ispar.commands.line.Topic;

/** Allegiances. */
final class AllegianceCommands {
    static final Topic TOPIC = new Topic("Allegiance");

    private AllegianceCommands() {}
}
