package org.ispar.commands.line;

/** A command can't be done as it was typed. The message says why, and what would work. */
public final class CommandException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public CommandException(String message) {
        super(message);
    }
}
