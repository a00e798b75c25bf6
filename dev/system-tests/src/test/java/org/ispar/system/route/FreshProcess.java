package org.ispar.system.route;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.ispar.client.ConnectOptions;
import org.ispar.client.Ispar;
import org.ispar.world.WorldSnapshot;

/**
 * A client in a JVM of its own. It shows its world by saving a capture to each path that it is
 * given.
 */
final class FreshProcess implements Venue.Newcomer {
    private static final String SAVED = "saved";

    private final Process process;
    private final Path dats;
    private final Path folder;
    private int looks;

    FreshProcess(String server, Path dats, Path folder) throws IOException {
        this.dats = dats;
        this.folder = folder;
        var java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        process =
                new ProcessBuilder(
                                java,
                                "-XX:TieredStopAtLevel=1",
                                "-XX:+UseSerialGC",
                                "-cp",
                                System.getProperty("java.class.path"),
                                FreshProcess.class.getName(),
                                server,
                                dats.toString())
                        .redirectError(folder.resolve("errors.txt").toFile())
                        .start();
    }

    static ConnectOptions options(String server, Path dats) {
        return ConnectOptions.server(server, Venue.ACCOUNT, "secret")
                .withDats(dats)
                .withReconnection();
    }

    static void main(String[] args) {
        try (var bot = Ispar.connect(options(args[0], Path.of(args[1])))) {
            for (var file = IO.readln(); file != null; file = IO.readln()) {
                bot.sleep(Duration.ofMillis(200));
                bot.saveCapture(Path.of(file));
                IO.println(SAVED);
            }
        }
    }

    @Override
    public WorldSnapshot look() throws IOException {
        var file = folder.resolve("look-" + ++looks + ".pcapng");
        process.outputWriter().append(file.toString()).append('\n').flush();
        assertThat(process.inputReader().readLine()).as(this::errors).isEqualTo(SAVED);
        return Facts.replayed(file, dats);
    }

    @Override
    public void close() throws IOException {
        try {
            process.outputWriter().close();
            assertThat(process.onExit().orTimeout(30, TimeUnit.SECONDS).join().exitValue())
                    .as(this::errors)
                    .isZero();
        } finally {
            process.destroyForcibly();
        }
    }

    private String errors() {
        try {
            return Files.readString(folder.resolve("errors.txt"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
