package org.ispar.dat.container;

/**
 * A DAT file or record that is missing or damaged. The message names the file, the record and the
 * cause.
 */
public final class DatException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public DatException(String message) {
        super(message);
    }

    public DatException(String message, Throwable cause) {
        super(message, cause);
    }
}
