package org.ispar.commands.builtin;

import org.ispar.commands.line.Topic;

/** Changing one's looks. */
final class BarberCommands {
    static final Topic TOPIC = new Topic("The barber");

    private BarberCommands() {}
}
