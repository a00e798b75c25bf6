package org.ispar.commands.builtin;

import org.ispar.commands.line.Topic;

/** Spell components. */
final class ComponentCommands {
    static final Topic TOPIC = new Topic("Components");

    private ComponentCommands() {}
}
