package org.ispar.macro;

import java.io.IOException;

/**
 * A profile, a route or a settings file can't be read. The message has the file, the line and the
 * cause.
 */
public final class MacroFileException extends IOException {
    private static final long serialVersionUID = 1L;

    /** Makes one; bots have no need to. */
    public MacroFileException(String message) {
        super(message);
    }
}
