package org.ispar.system.route;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Function;
import org.ispar.client.Bot;
import org.ispar.practice.control.WorldControl;
import org.ispar.world.WorldSnapshot;

/** Where the route is played: a practice server, and a way to it. */
interface Venue extends AutoCloseable {
    String ACCOUNT = "rover";

    /** A client that shares nothing with the earlier ones. */
    interface Newcomer extends AutoCloseable {
        /** Lets a moment pass, and gives its world. */
        WorldSnapshot look() throws IOException;

        @Override
        void close() throws IOException;
    }

    Bot connect(Path recording);

    Newcomer connectAfresh(Path folder) throws IOException;

    <T> T ask(Function<WorldControl, T> question);

    /**
     * Whether the link is so bad that an action may time out, though the server will get it in the
     * end.
     */
    boolean isHarsh();

    /** How long until the link has had its last blackout. */
    Duration blackoutLeft();

    @Override
    void close();
}
