package org.ispar.client;

import org.ispar.client.launch.Launch;
import org.ispar.client.runtime.ClientRuntime;

/**
 * Where a bot starts.
 *
 * {@snippet :
 * try (var bot = Ispar.connect()) {
 *     bot.say("Now carrying " + bot.inventory().size() + " things");
 * }
 * }
 *
 * <p>All the bots of a process share one network thread, one mapping of each DAT folder and one
 * practice world, so a thousand of them are cheap. Give each a virtual thread.
 */
public final class Ispar {
    private Ispar() {}

    /**
     * Connects as the command line of {@code ispar run} or {@code ispar swarm} says, and otherwise
     * to the practice world.
     *
     * @see #connect(ConnectOptions)
     */
    public static Bot connect() {
        return connect(options());
    }

    /**
     * Logs in and enters the world. It returns once the inventory and the first surroundings have
     * arrived, or 5 seconds after entering if they are still coming. A refusal, a name that does
     * not resolve and a silent port each end it within 10 seconds; {@link
     * ConnectOptions#withReconnection} waits out "already logged in".
     *
     * @throws ConnectionException with the cause and the remedy
     */
    public static Bot connect(ConnectOptions options) {
        return Launch.current()
                .map(launch -> launch.connect(options))
                .orElseGet(() -> ClientRuntime.shared().connect(options));
    }

    /** The options that {@link #connect()} uses, for a bot that wants to change some of them. */
    public static ConnectOptions options() {
        return Launch.current().map(Launch::options).orElseGet(ConnectOptions::practice);
    }
}
