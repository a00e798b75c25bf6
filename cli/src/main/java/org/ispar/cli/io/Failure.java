package org.ispar.cli.io;

/** Ends the command with exit 1 and one line, which names the thing, the cause and the remedy. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Failure(String message) {
        super(message);
    }

    /** The cause is shown only with {@code --verbose}. */
    public Failure(String message, Throwable cause) {
        super(message, cause);
    }
}
