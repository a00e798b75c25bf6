package org.ispar.capture;

import java.io.IOException;

/**
 * A file is refused as a capture. One that is only cut short or damaged after its first frame is
 * not: it gives what it holds, and a warning.
 */
public final class CaptureException extends IOException {
    private static final long serialVersionUID = 1L;

    /** Takes the cause and the remedy, in words for the user. */
    public CaptureException(String message) {
        super(message);
    }
}
