package org.ispar.cli.swarm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ispar.cli.Invocation.ispar;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.cli.Invocation;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.Streams;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.client.ConnectionException;
import org.ispar.client.Ispar;
import org.ispar.practice.host.LoopbackHost;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.protocol.transport.LinkConditions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class SwarmTest {
    private static final Map<String, String> PASSWORD = Map.of("ISPAR_PASSWORD", "secret");

    @Test
    void everyBotLogsInAndActs() {
        var run = ispar("swarm", "--bots", 25, "--seconds", 2, "--json");

        var report = run.jsonLines().getFirst();
        assertThat(run.exit()).isZero();
        assertThat(report.get("loggedIn").asInt()).isEqualTo(25);
        assertThat(report.get("failures")).isEmpty();
        assertThat(report.get("latencies").propertyNames())
                .containsExactlyInAnyOrder("say", "move");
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

        var run = ispar("swarm", "--bots", 3, "--json", bot);

        var report = run.jsonLines().getFirst();
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("3 of 3 bots crashed");
        assertThat(report.get("actions").asInt()).isEqualTo(6);
        assertThat(report.get("failedActions").asInt()).isEqualTo(3);
        assertThat(report.get("failures").propertyNames())
                .anyMatch(cause -> cause.contains("Greet.java:4"));
    }

    @Test
    void aBotWhoseListenerThrowsFailsTheRun(@TempDir Path folder) throws IOException {
        var bot =
                Files.writeString(
                        folder.resolve("Ear.java"),
                        """
                        void main() {
                            var bot = Ispar.connect();
                            bot.on(ChatHeard.class, _ -> { throw new IllegalStateException("deaf"); });
                            bot.say("Hello").await();
                        }
                        """);

        var run = ispar("swarm", "--bots", 1, "--seconds", 1, bot);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("1 of 1 bots crashed");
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
    void moreThanAFewBotsOnAnotherMachineNeedPermission() {
        // The rule is asked directly, so that a fault in it could never send anything there.
        var command = new SwarmCommand(silentStreams());

        assertThat(command.needsPermission("192.0.2.1", 6)).isTrue();
        assertThat(command.needsPermission("192.0.2.1", 5)).isFalse();
        assertThat(List.of("127.0.0.1", "::1", "localhost"))
                .noneMatch(host -> command.needsPermission(host, 1000));
    }

    @Test
    void withoutPermissionNothingIsSent() throws IOException {
        try (var socket = DatagramChannel.open()) {
            socket.bind(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0))
                    .configureBlocking(false);
            var command = calledElsewhere("127.0.0.1:" + socket.socket().getLocalPort());

            assertThatThrownBy(command::call)
                    .isInstanceOf(Failure.class)
                    .hasMessageContaining("--may-load-server");
            assertThat(socket.receive(ByteBuffer.allocate(1))).isNull();
        }
    }

    @Test
    void withPermissionTheSameSwarmRuns() throws IOException, InterruptedException {
        try (var server = serve(ServerOptions.DEFAULT)) {
            var command = calledElsewhere(addressOf(server), "--may-load-server", "--ramp=100");

            assertThat(command.call()).isZero();
        }
    }

    @Test
    void charactersGetDistinctNamesOfLettersAlone() {
        assertThat(
                        IntStream.rangeClosed(1, 1000)
                                .mapToObj(number -> CharacterNames.usual("load_7", number)))
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("Load[a-z]+"));
    }

    @Test
    void prefixesThatDifferInADigitAskForDifferentNames() {
        assertThat(CharacterNames.usual("run1", 1)).isNotEqualTo(CharacterNames.usual("run2", 1));
    }

    @Test
    void anAccountWithNoCharacterGetsOneEvenIfItsNameIsTaken() throws IOException {
        try (var server = serve(ServerOptions.DEFAULT)) {
            for (var account : List.of("load1", "load2")) {
                try (var bot = inTheLobby(server, account)) {
                    bot.deleteCharacter(bot.characters().getFirst()).await();
                }
            }
            // The practice server names an account's first character after it.
            inTheLobby(server, "loadb").close();

            var run = swarmOn(server, "--bots", 2);

            assertThat(run.exit()).as(run.out()).isZero();
            try (var first = inTheLobby(server, "load1");
                    var second = inTheLobby(server, "load2")) {
                assertThat(first.characters()).containsExactly("Loada");
                assertThat(second.characters()).singleElement().asString().matches("Loadb[a-z]+");
            }
        }
    }

    @Test
    void oneCharacterForEveryBotIsRefused() {
        var run = ispar("swarm", "--bots", 2, "--seconds", 0, "--character", "Mira");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("--character");
    }

    @Test
    void aFewFailuresWithNobodyInStopTheRamp() throws IOException {
        var banned = IntStream.rangeClosed(1, 20).mapToObj(number -> "load" + number).toList();
        try (var server = serve(ServerOptions.DEFAULT.withBanned(Set.copyOf(banned)))) {
            var run = swarmOn(server, "--bots", 20);

            assertThat(run.exit()).isEqualTo(1);
            assertThat(run.jsonLines().getFirst().at("/logins/count").asInt()).isEqualTo(3);
            assertThat(run.jsonLines().getFirst().at("/logins/p50Millis").isNull()).isTrue();
            assertThat(run.err()).contains("banned");
        }
    }

    @Test
    void failuresAfterALoginDoNotStopTheRamp() throws IOException {
        var banned = Set.of("load1", "load2", "load4", "load5", "load6");
        try (var server = serve(ServerOptions.DEFAULT.withBanned(banned))) {
            var run = swarmOn(server, "--bots", 8);

            assertThat(run.jsonLines().getFirst().get("loggedIn").asInt()).isEqualTo(3);
        }
    }

    @Test
    void aBotMayNotChooseAnotherServer(@TempDir Path folder) throws IOException {
        try (var planned = serve(ServerOptions.DEFAULT);
                var other = serve(ServerOptions.DEFAULT)) {
            var bot =
                    Files.writeString(
                            folder.resolve("Stray.java"),
                            """
                            void main() {
                                Ispar.connect(ConnectOptions.server("%s", "stray", "its own")).close();
                            }
                            """
                                    .formatted(addressOf(other)));

            var run = swarmOn(planned, "--bots", 1, bot);

            assertThat(run.exit()).isEqualTo(1);
            assertThat(run.out()).contains("may connect only to " + addressOf(planned));
            // Had the bot been there, the account would have its password.
            inTheLobby(other, "stray").close();
        }
    }

    @Test
    void oneRecordingHoldsBotsThatComeOneAfterAnother(@TempDir Path folder) throws IOException {
        var bot =
                Files.writeString(
                        folder.resolve("Visit.java"),
                        """
                        void main() {
                            Ispar.connect().close();
                            Ispar.connect().close();
                        }
                        """);
        var recording = folder.resolve("swarm.pcapng");

        var run = ispar("swarm", "--bots", 2, "--json", "--record", recording, bot);

        assertThat(run.jsonLines().getFirst().get("failures")).isEmpty();
        assertThat(run.jsonLines().getFirst().at("/logins/count").asInt()).isEqualTo(4);
        assertThat(ispar("replay", recording).out()).contains("Swarm1", "Swarm2");
        assertThat(ispar("swarm", "--bots", 2, "--record", recording, bot).err())
                .contains("already exists");
    }

    @Test
    void botsThatNeverStopLoggingInStillEndAndLeaveTheirAccountsFree(@TempDir Path folder)
            throws IOException {
        var bot =
                Files.writeString(
                        folder.resolve("Revolve.java"),
                        """
                        void main() {
                            while (true) {
                                Ispar.connect().close();
                            }
                        }
                        """);
        try (var server = serve(ServerOptions.DEFAULT)) {
            var run = swarmOn(server, "--bots", 20, bot);

            assertThat(run.exit()).as(run.out()).isZero();
            assertThat(run.jsonLines().getFirst().get("rampSeconds").asDouble()).isPositive();
            var next = swarmOn(server, "--bots", 20);
            assertThat(next.jsonLines().getFirst().at("/logins/failed").asInt())
                    .as(next.out())
                    .isZero();
        }
    }

    @Test
    void aBotEqualsItself(@TempDir Path folder) throws IOException {
        var bot =
                Files.writeString(
                        folder.resolve("Self.java"),
                        """
                        void main() {
                            try (var bot = Ispar.connect()) {
                                if (new ArrayList<>(List.of(bot)).remove(bot)) {
                                    bot.say("Found").await();
                                }
                            }
                        }
                        """);

        var report = ispar("swarm", "--bots", 1, "--json", bot).jsonLines().getFirst();

        assertThat(report.at("/latencies/say/count").asInt()).isEqualTo(1);
    }

    @Test
    void aDropIsNamedHoweverManyOtherCausesCameFirst() {
        var counters = new SwarmCounters(() -> 0);
        IntStream.range(0, 100).forEach(number -> counters.crashed("fault " + number));

        counters.dropped(1, ConnectionException.Reason.LOST);

        assertThat(counters.report(1, Duration.ZERO, Duration.ZERO).failures())
                .containsEntry("dropped: lost", 1L)
                .containsEntry("other causes", 50L);
    }

    /** Six bots for a loopback address that the command takes for another machine's. */
    private static SwarmCommand calledElsewhere(String address, String... more) {
        var usual = Stream.of("--bots=6", "--seconds=0", "--account=load", "--server=" + address);
        return CommandLine.populateCommand(
                new SwarmCommand(silentStreams(), _ -> false),
                Stream.concat(usual, Stream.of(more)).toArray(String[]::new));
    }

    private static Streams silentStreams() {
        return Streams.of(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream(),
                PASSWORD);
    }

    private static LoopbackHost serve(ServerOptions options) throws IOException {
        return LoopbackHost.start(WorldFile.builtIn(), options, 0, LinkConditions.PERFECT);
    }

    private static String addressOf(LoopbackHost server) {
        return "127.0.0.1:" + server.address().getPort();
    }

    private static Bot inTheLobby(LoopbackHost server, String account) {
        return Ispar.connect(
                ConnectOptions.server(addressOf(server), account, "secret").withoutEntering());
    }

    private static Invocation swarmOn(LoopbackHost server, Object... more) {
        var usual =
                Stream.of(
                        "swarm",
                        "--seconds",
                        "0",
                        "--json",
                        "--account",
                        "load",
                        "--server",
                        addressOf(server));
        return Invocation.piping(
                new byte[0], PASSWORD, Stream.concat(usual, Stream.of(more)).toArray());
    }
}
