package org.ispar.window.app;

import java.io.Serial;
import org.jspecify.annotations.Nullable;

/** There is no display, or it has no OpenGL that will do. The message says which. */
public final class NoWindowException extends Exception {
    @Serial private static final long serialVersionUID = 1;

    NoWindowException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
