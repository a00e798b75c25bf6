package org.ispar.commands.line;

import java.util.List;

/** Commands that {@code help} lists under one heading. */
public record Topic(String title, List<Command> commands) {
    public Topic(String title, Command... commands) {
        this(title, List.of(commands));
    }
}
