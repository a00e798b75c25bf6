package org.ispar.cli.play;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.ispar.cli.io.OnInterrupt;
import org.ispar.cli.io.Streams;
import org.ispar.client.ConnectOptions;
import org.ispar.client.runtime.ClientRuntime;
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
        var start = startOf(options, hasPassword, replay);
        var folders = streams.folders();
        var closed = new CompletableFuture<Boolean>();
        var opened = new CompletableFuture<WindowServices>();
        try (var runtime = ClientRuntime.startForPlayer(folders, streams::warn);
                var _ =
                        new OnInterrupt(() -> {
                            var _ = opened.thenAccept(shell -> shell.post(shell::quit));
                            var _ =
                                    closed.completeOnTimeout(
                                                    false, TIMEOUT.toSeconds(), TimeUnit.SECONDS)
                                            .join();
                        })) {
            runtime.tellPasswordsTo(streams.log()::hide);
            try {
                Window.run(
                        new Window.Setup(runtime, folders, start, streams::warn),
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

    /** Only a command line that says all there is to say skips the start screen and the form. */
    private static StartMode startOf(
            ConnectOptions options, boolean hasPassword, @Nullable Path replay) {
        if (replay != null) {
            return new StartMode.Watch(replay, options.dats().orElse(null));
        }
        boolean isComplete =
                options.server().isPresent()
                        ? hasPassword
                        : options.account().isPresent()
                                || options.character().isPresent()
                                || options.dats().isPresent();
        return isComplete ? new StartMode.Connect(options) : new StartMode.Ask(options);
    }
}
