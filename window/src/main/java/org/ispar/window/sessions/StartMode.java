package org.ispar.window.sessions;

import java.nio.file.Path;
import org.ispar.client.ConnectOptions;
import org.jspecify.annotations.Nullable;

/** What the window does when it opens. */
public sealed interface StartMode {
    /** Logs in at once. */
    record Connect(ConnectOptions options) implements StartMode {}

    /** Shows the connect screen, filled in from options whose password is not known. */
    record Ask(ConnectOptions options) implements StartMode {}

    /**
     * Plays a capture; with no folder, with the DATs that were last used for one, or else the
     * player is asked.
     */
    record Watch(Path capture, @Nullable Path dats) implements StartMode {}
}
