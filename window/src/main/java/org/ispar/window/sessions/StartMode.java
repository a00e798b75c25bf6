package org.ispar.window.sessions;

import java.nio.file.Path;
import org.ispar.client.ConnectOptions;
import org.jspecify.annotations.Nullable;

/** What the window does when it opens. */
public sealed interface StartMode {
    /** Logs in at once. */
    record Connect(ConnectOptions options) implements StartMode {}

    /** Shows the start screen or, if the options name a server, asks for its password. */
    record Ask(ConnectOptions options) implements StartMode {}

    /**
     * Plays a capture; with no folder, with the practice DATs if it is of that world, or those that
     * were last used for one, or else the player is asked.
     */
    record Watch(Path capture, @Nullable Path dats) implements StartMode {}
}
