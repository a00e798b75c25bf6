package org.ispar.cli.io;

/** Stops a command whose results can't be written any more. {@link Streams} knows the cause. */
public final class OutputLost extends RuntimeException {
    private static final long serialVersionUID = 1L;
}
