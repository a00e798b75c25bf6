package org.ispar.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import org.ispar.cli.Main;
import org.ispar.cli.io.Streams;
import org.ispar.client.ConnectOptions;
import org.ispar.client.Ispar;
import org.ispar.core.value.Bytes;
import org.ispar.practice.host.LoopbackHost;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.protocol.transport.LinkConditions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PausedReaderTest {
    private static final int CHANGE_COMBAT_MODE = 0x0053;

    /** More than may wait for a listener. */
    private static final int MOVES = 5000;

    private final CompletableFuture<Boolean> paused = new CompletableFuture<>();
    private final CompletableFuture<Boolean> resumed = new CompletableFuture<>();
    private final CompletableFuture<Boolean> entered = new CompletableFuture<>();

    /** Stops reading at the first tell. */
    private final ByteArrayOutputStream reader =
            new ByteArrayOutputStream() {
                @Override
                public synchronized void write(byte[] bytes, int offset, int length) {
                    super.write(bytes, offset, length);
                    var text = new String(bytes, offset, length, UTF_8);
                    if (text.contains("\"command\"")) {
                        entered.complete(true);
                    } else if (text.contains("first tell")) {
                        paused.complete(true);
                        resumed.join();
                    }
                }
            };

    @Test
    void noTellIsDroppedForMovesThatTheConsoleNeverPrints(@TempDir Path home) throws Exception {
        try (var server =
                        LoopbackHost.start(
                                WorldFile.builtIn(),
                                ServerOptions.DEFAULT,
                                0,
                                LinkConditions.PERFECT);
                var keyboard = new PipedOutputStream()) {
            var address = "127.0.0.1:" + server.address().getPort();
            var streams =
                    Streams.of(
                            new PipedInputStream(keyboard),
                            reader,
                            OutputStream.nullOutputStream(),
                            Map.of("ISPAR_PASSWORD", "made-up", "ISPAR_HOME", home.toString()));
            var console =
                    new FutureTask<>(() ->
                            new Main(streams)
                                    .run(
                                            "console",
                                            "--json",
                                            "--server",
                                            address,
                                            "--account",
                                            "aldric"));
            Thread.ofPlatform().daemon().start(console);
            keyboard.write("where\n".getBytes(UTF_8));
            keyboard.flush();
            entered.get();

            try (var neighbour =
                    Ispar.connect(ConnectOptions.server(address, "brenna", "made-up"))) {
                neighbour.tell("Aldric", "first tell").await();
                paused.get();
                neighbour.tell("Aldric", "second tell").await();
                for (int i = 0; i < MOVES; i++) {
                    neighbour
                            .sendAction(
                                    CHANGE_COMBAT_MODE,
                                    Bytes.copyOf(new byte[] {(byte) (1 + i % 2), 0, 0, 0}))
                            .await();
                }
                neighbour.tell("Aldric", "third tell").await();
            }
            resumed.complete(true);
            keyboard.write("say done\nquit\n".getBytes(UTF_8));
            keyboard.flush();

            assertThat(console.get()).isZero();
        }
        assertThat(reader.toString(UTF_8))
                .containsSubsequence("first tell", "second tell", "third tell")
                .doesNotContain("\"missed\"");
    }
}
