package org.ispar.cli.swarm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.cli.Invocation.ispar;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.ispar.cli.Invocation;
import org.ispar.practice.host.LoopbackHost;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.protocol.transport.LinkConditions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SwarmTest {
    private static final Map<String, String> PASSWORD = Map.of("ISPAR_PASSWORD", "secret");

    @Test
    void everyBotLogsInAndActs() {
        var run = ispar("swarm", "--bots", 25, "--seconds", 2, "--json");

        var report = run.jsonLines().getFirst();
        assertThat(run.exit()).isZero();
        assertThat(report.get("loggedIn").asInt()).isEqualTo(25);
        assertThat(report.get("failures")).isEmpty();
        assertThat(report.get("latencies").propertyNames()).contains("say", "move", "steer");
    }

    @Test
    void aUsersBotIsTimedAndItsFailuresAreCountedByCause(@TempDir Path folder) throws IOException {
        var bot =
                Files.writeString(
                        folder.resolve("Greet.java"),
                        """
                        void main() {
                            try (var bot = Ispar.connect()) {
                                bot.say("Hello").await();
                                bot.say("").await();
                            }
                        }
                        """);

        var report = ispar("swarm", "--bots", 3, "--json", bot).jsonLines().getFirst();

        assertThat(report.get("actions").asInt()).isEqualTo(6);
        assertThat(report.get("failedActions").asInt()).isEqualTo(3);
        assertThat(report.get("failures").propertyNames())
                .anyMatch(cause -> cause.contains("Greet.java:4"));
    }

    @Test
    void aFullServerStopsTheRampAndNamesItsSettings() throws IOException {
        try (var server =
                LoopbackHost.start(
                        WorldFile.builtIn(),
                        ServerOptions.DEFAULT.withMaxSessions(4),
                        0,
                        LinkConditions.PERFECT)) {
            var run =
                    Invocation.piping(
                            new byte[0],
                            PASSWORD,
                            "swarm",
                            "--bots",
                            500,
                            "--seconds",
                            0,
                            "--json",
                            "--account",
                            "load",
                            "--server",
                            "127.0.0.1:" + server.address().getPort());

            assertThat(run.exit()).isEqualTo(1);
            assertThat(run.jsonLines().getFirst().get("loggedIn").asInt()).isEqualTo(4);
            assertThat(run.jsonLines().getFirst().at("/logins/count").asInt()).isLessThan(100);
            assertThat(run.err())
                    .contains("MaximumAllowedSessions and MaximumAllowedSessionsPerIPAddress");
        }
    }

    @Test
    void moreThanAFewBotsOnAnotherMachineNeedPermission() throws IOException {
        // The rule is asked directly, so that a fault in it could never send anything there.
        var elsewhere = InetAddress.ofLiteral("192.0.2.1");

        assertThat(SwarmCommand.needsPermission(elsewhere, 6)).isTrue();
        assertThat(SwarmCommand.needsPermission(elsewhere, 5)).isFalse();
        assertThat(SwarmCommand.needsPermission(InetAddress.getLoopbackAddress(), 1000)).isFalse();
    }

    @Test
    void charactersGetDistinctNamesOfLettersAlone() {
        assertThat(
                        IntStream.rangeClosed(1, 1000)
                                .mapToObj(number -> Member.characterName("load_7", number)))
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("Load[a-z]+"));
    }
}
