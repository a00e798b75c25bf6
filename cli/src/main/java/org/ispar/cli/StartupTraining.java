package org.ispar.cli;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.ispar.cli.io.Streams;

/**
 * Goes once through the common commands, so that the launcher can have the JVM note the classes
 * that they need and start faster ever after.
 */
public final class StartupTraining {
    private static final String PLAY = "look\ninventory\nwhere\nstatus\nsay Hello\nworld\n";

    private StartupTraining() {}

    /** The one argument is a scratch folder, which stands in for the user's own. */
    public static void main(String[] arguments) throws IOException {
        var home = Files.createDirectories(Path.of(arguments[0]));
        var recording = home.resolve("rehearsal.pcapng");
        Files.deleteIfExists(recording);
        run(home, PLAY, "console", "--record", recording.toString());
        run(home, PLAY, "console", "--json");
        run(home, "", "hunt", "--seconds", "0.1");
        run(home, "", "replay", recording.toString());
        run(home, "", "replay", "--json", recording.toString());
        run(home, "46f700000100005000\n", "decode");
        System.exit(0);
    }

    private static void run(Path home, String input, String... arguments) {
        var in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
        new Main(
                        Streams.of(
                                in,
                                OutputStream.nullOutputStream(),
                                System.err,
                                Map.of("ISPAR_HOME", home.toString())))
                .run(arguments);
    }
}
