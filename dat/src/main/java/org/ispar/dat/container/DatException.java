package org.ispar.dat.container;

/**
 * A DAT file or record that is missing or damaged. The message names the file, the record and the
 * cause.
 */
public final class DatException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String reason;

    public DatException(String message) {
        this(message, message);
    }

    DatException(String message, String reason) {
        super(message);
        this.reason = reason;
    }

    public DatException(String message, Throwable cause) {
        super(message, cause);
        this.reason = message;
    }

    /** The same error anew, with the stack of this thread. */
    public DatException copy() {
        return new DatException(String.valueOf(getMessage()), reason);
    }

    /** For a damaged record or directory, the cause alone, with no path. Else the whole message. */
    public String reason() {
        return reason;
    }
}
