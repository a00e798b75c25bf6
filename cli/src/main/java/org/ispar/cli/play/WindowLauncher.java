package org.ispar.cli.play;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.ispar.cli.connect.Connector;
import org.ispar.cli.io.OnInterrupt;
import org.ispar.cli.io.Streams;
import org.ispar.client.ConnectOptions;
import org.ispar.window.app.NoWindowException;
import org.ispar.window.app.Window;
import org.ispar.window.panels.Panels;
import org.ispar.window.services.WindowServices;
import org.ispar.window.sessions.StartMode;
import org.jspecify.annotations.Nullable;

/** The one class of the command that touches the window, so that nothing else loads it. */
final class WindowLauncher {
    /** How long Ctrl-C waits for the window to close and log off. */
    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    private WindowLauncher() {}

    /** Runs the window until it is closed; or says why there can be none. */
    static Optional<String> run(
            Streams streams, ConnectOptions options, boolean hasPassword, @Nullable Path replay) {
        StartMode start =
                hasPassword || options.server().isEmpty()
                        ? new StartMode.Connect(options)
                        : new StartMode.Ask(options);
        if (replay != null) {
            start = new StartMode.Watch(replay, options.dats().orElse(null));
        }
        var closed = new CompletableFuture<Boolean>();
        var opened = new CompletableFuture<WindowServices>();
        try (var connector = new Connector(streams);
                var _ =
                        new OnInterrupt(() -> {
                            var _ = opened.thenAccept(shell -> shell.post(shell::quit));
                            var _ =
                                    closed.completeOnTimeout(
                                                    false, TIMEOUT.toSeconds(), TimeUnit.SECONDS)
                                            .join();
                        })) {
            try {
                Window.run(
                        new Window.Setup(
                                connector.runtime(), connector.folders(), start, streams::warn),
                        shell -> {
                            opened.complete(shell);
                            return new Panels(shell);
                        });
                return Optional.empty();
            } catch (NoWindowException e) {
                return Optional.of(String.valueOf(e.getMessage()));
            } finally {
                // Before the hook is closed, which waits for it.
                closed.complete(true);
            }
        }
    }
}
