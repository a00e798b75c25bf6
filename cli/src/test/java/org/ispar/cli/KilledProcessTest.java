package org.ispar.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.cli.Invocation.ispar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.Action;
import org.ispar.client.ConnectOptions;
import org.ispar.client.ConnectionException;
import org.ispar.client.Disconnected;
import org.ispar.client.Ispar;
import org.ispar.client.Reconnected;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

class KilledProcessTest {
    private static final String LISTENING = "listening on ";
    private static final String LAST_WORDS = "my last words";

    @Test
    void aKilledConsolesRecordingReplaysUpToItsLastWholePacket(@TempDir Path folder)
            throws Exception {
        var recording = folder.resolve("killed.pcapng");
        try (var console = new Child("console", "--json", "--record", recording.toString())) {
            console.type("say " + LAST_WORDS);
            console.lineWith("\"command\"");
            for (int tries = 0; !lastWordsIn(recording); tries++) {
                assertThat(tries).isLessThan(200);
                Thread.sleep(50);
            }
        }
        var whole = ispar("replay", "--json", recording).jsonLines().getFirst();
        var bytes = Files.readAllBytes(recording);
        var torn =
                Files.write(folder.resolve("torn.pcapng"), Arrays.copyOf(bytes, bytes.length - 9));

        var run = ispar("replay", "--json", torn);

        assertThat(whole.at("/sessions/0/world/objects").size()).isGreaterThan(60);
        assertThat(run.exit()).isZero();
        assertThat(run.jsonLines().getFirst().get("warnings")).hasSize(1);
        assertThat(lastWordsIn(recording)).isTrue();
        assertThat(run.jsonLines().getFirst().at("/sessions/0/world/objects").size())
                .isGreaterThan(60);
    }

    @Test
    void anInterruptedScriptsReportHasAnError(@TempDir Path folder) throws IOException {
        var report = folder.resolve("report.xml");
        try (var console = new Child("console", "--json", "--junit", report.toString())) {
            console.type("where");
            console.lineWith("\"command\"");

            console.interrupt();
        }

        assertThat(report).content().contains("errors=\"1\"");
    }

    @Test
    @EnabledIfSystemProperty(
            named = "ispar.slow",
            matches = "true",
            disabledReason = "a silent server is given a real minute")
    void aKilledServerIsReportedEveryActionEndsAndItsSuccessorIsFound() throws IOException {
        try (var server = new Child("serve", "--port", "0")) {
            var address = server.lineWith(LISTENING).substring(LISTENING.length());
            try (var bot =
                    Ispar.connect(
                            ConnectOptions.server(address, "aldric", "secret")
                                    .withReconnection())) {
                var lost = new CompletableFuture<Disconnected>();
                var back = new CompletableFuture<Reconnected>();
                bot.on(Disconnected.class, lost::complete);
                bot.on(Reconnected.class, back::complete);

                server.kill();
                List<Action<?>> pending =
                        List.of(
                                bot.say("hello"),
                                bot.appraise(bot.self()),
                                bot.drop(bot.inventory().getFirst()),
                                bot.recall());

                assertThat(lost.join().cause().reason()).isEqualTo(ConnectionException.Reason.LOST);
                assertThat(pending).allMatch(Action::isDone);
                try (var _ =
                        new Child("serve", "--port", address.substring(address.indexOf(':') + 1))) {
                    back.join();
                    assertThat(bot.say("again").succeeds()).isTrue();
                    bot.logOff().await();
                }
            }
        }
    }

    @Test
    void aSwarmReportsAServerThatDiedJustBeforeItsEnd(@TempDir Path folder) throws IOException {
        try (var server = new Child("serve", "--port", "0")) {
            var address = server.lineWith(LISTENING).substring(LISTENING.length());
            var bot =
                    Files.writeString(
                            folder.resolve("Outlive.java"),
                            """
                            void main() {
                                var bot = Ispar.connect();
                                var server = ProcessHandle.of(%d).orElseThrow();
                                server.destroyForcibly();
                                server.onExit().join();
                                bot.say("Anybody?");
                                bot.say("Hello?");
                            }
                            """
                                    .formatted(server.pid()));

            var run =
                    Invocation.piping(
                            new byte[0],
                            Map.of("ISPAR_PASSWORD", "secret"),
                            "swarm",
                            "--bots=1",
                            "--seconds=3",
                            "--json",
                            "--account=load",
                            "--server=" + address,
                            bot);

            assertThat(run.exit()).isEqualTo(1);
            assertThat(run.jsonLines().getFirst().at("/failures/dropped: lost").asInt()).isOne();
            assertThat(run.jsonLines().getFirst().get("failedActions").asInt()).isEqualTo(2);
            assertThat(run.jsonLines().getFirst().at("/latencies/say/failed").asInt()).isEqualTo(2);
        }
    }

    private static boolean lastWordsIn(Path recording) {
        return ispar("replay", recording, "--text", LAST_WORDS).out().contains("s2c");
    }
}
