package org.ispar.cli.play;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.ispar.cli.connect.ConnectionFlags;
import org.ispar.cli.console.ConsoleCommand;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.Streams;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ispar play}, which is also {@code ispar} with no command. */
@Command(
        description =
                "Play in a window, or watch a capture in one. This is what 'ispar' alone does.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  ispar",
            "  ispar play --server play.example.org --account me --dats ~/ac",
            "  ispar play --record mine.pcapng",
            "  ispar play --replay mine.pcapng",
            "%nFor launchers, it also takes the retail client's flags:",
            "  ispar -a ACCOUNT -v PASSWORD -h HOST:PORT",
            "  ispar -h HOST -p PORT -a ACCOUNT:PASSWORD -rodat off"
        })
public final class PlayCommand implements Callable<Integer> {
    private final Streams streams;
    private final @Nullable String password;

    @Option(
            names = "--replay",
            paramLabel = "FILE",
            description = "Watch a capture instead of logging in.")
    @Nullable Path replay;

    @Mixin final ConnectionFlags connection = new ConnectionFlags();

    /** The password is a launcher's, if it gave one. */
    public PlayCommand(Streams streams, @Nullable String password) {
        this.streams = streams;
        this.password = password;
    }

    @Override
    public Integer call() throws IOException {
        if (replay != null && !Files.isRegularFile(replay)) {
            throw new Failure("there is no file " + replay + " to watch.");
        }
        // Without a password the window asks for one, in place of the terminal.
        var known = Optional.ofNullable(password).or(() -> connection.passwordIn(streams));
        var options = connection.toOptions(streams, known.orElse(""));
        var whyNot =
                hasDisplay()
                        ? WindowLauncher.run(streams, options, known.isPresent(), replay)
                        : Optional.of("there is no display");
        if (whyNot.isEmpty()) {
            return 0;
        }
        if (replay != null) {
            throw new Failure(
                    whyNot.get()
                            + ", so the capture can't be watched. 'ispar replay' reads it as text.");
        }
        streams.warn(whyNot.get() + ", so this is the console.");
        return new ConsoleCommand(streams)
                .play(known.isPresent() ? options : connection.toOptions(streams));
    }

    private boolean hasDisplay() {
        var system = System.getProperty("os.name", "");
        return system.startsWith("Windows")
                || system.startsWith("Mac")
                || streams.variable("DISPLAY")
                        .or(() -> streams.variable("WAYLAND_DISPLAY"))
                        .isPresent();
    }
}
