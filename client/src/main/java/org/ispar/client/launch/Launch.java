package org.ispar.client.launch;

import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.jspecify.annotations.Nullable;

/** What {@code Ispar.connect} means for a bot that the command, a swarm or a test has started. */
public record Launch(ConnectOptions options, Function<ConnectOptions, Bot> connector) {
    // Not a ScopedValue, which would not reach the threads that the bot starts.
    private static final ThreadLocal<@Nullable Launch> CURRENT = new InheritableThreadLocal<>();

    public static Optional<Launch> current() {
        return Optional.ofNullable(CURRENT.get());
    }

    /** The same executor, whose tasks run under the launch of the thread that calls this. */
    public static Executor carriedBy(Executor threads) {
        var launch = CURRENT.get();
        return task ->
                threads.execute(() -> {
                    var outer = CURRENT.get();
                    CURRENT.set(launch);
                    try {
                        task.run();
                    } finally {
                        CURRENT.set(outer);
                    }
                });
    }

    /** Runs a bot's code under this launch. */
    public <T> T call(Callable<T> bot) throws Exception {
        var outer = CURRENT.get();
        CURRENT.set(this);
        try {
            return bot.call();
        } finally {
            CURRENT.set(outer);
        }
    }

    public Bot connect(ConnectOptions chosen) {
        return connector.apply(chosen);
    }
}
