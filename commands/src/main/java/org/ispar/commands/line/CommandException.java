package org.ispar.commands.line;

/** A command can't be done as it was typed. The message says why, and what would work. */
public final class CommandException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** What is wrong with it. */
    public enum Kind {
        /** No command has that name. */
        UNKNOWN,
        /** The words don't fit the command, whatever the world is like. */
        MISUSED,
        OTHER
    }

    private final Kind kind;

    public CommandException(String message) {
        this(Kind.OTHER, message);
    }

    CommandException(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    /** For the failure of a part, whose reason the whole keeps. */
    CommandException(String message, Throwable cause) {
        super(message, cause);
        this.kind = Kind.OTHER;
    }

    public Kind kind() {
        return kind;
    }
}
