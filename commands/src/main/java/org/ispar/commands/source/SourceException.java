package org.ispar.commands.source;

import java.util.List;

/** A source file can't be read or compiled. */
public final class SourceException extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient List<String> details;

    SourceException(String summary, List<String> details) {
        super(summary);
        this.details = List.copyOf(details);
    }

    /** The compiler's errors, a line each, with file and line number. */
    public List<String> details() {
        return details;
    }
}
