package org.ispar.system.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Queue;
import java.util.stream.StreamSupport;
import org.assertj.core.api.Assertions;
import org.ispar.client.ConnectOptions;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;
import org.ispar.client.loop.Alarm;
import org.ispar.client.loop.Link;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.fixtures.RecordedSession;
import org.ispar.fixtures.RecordedSession.Datagram;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.patch.DatInterrogationResponse;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.transport.ServerPort;
import org.ispar.testkit.stepped.SteppedLoop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The whole client, fed what the real server sent at the times that it sent it. What the client may
 * choose is compared in no message: each header's time, sequence and checksum, when it acknowledges
 * and asks for echoes, each fragment's id, and the kind by which it tags the cell and language
 * files, which ACE ignores. The transport's own tests compare the packets around these messages.
 */
class RecordedLoginTest {
    private static final ConnectOptions ALDRIC =
            ConnectOptions.server("127.0.0.1", "Aldric", "unknown to the recording");

    @Test
    void theClientAnswersWithTheMessagesThatAceAccepted() {
        var ace = new Playback("login");
        var bot = new ClientRuntime(new SteppedLoop(ace), null, Assertions::fail).connect(ALDRIC);

        // When the recorded client spoke: an answer that is long in coming draws a ping.
        bot.sleep(Duration.ofMillis(4400).minus(bot.world().time()));
        bot.say("Hello").await();
        var accepted =
                messages(
                        new RecordedSession("login")
                                .datagrams().stream()
                                        .filter(each -> !each.fromServer())
                                        .map(Datagram::bytes)
                                        .toList());
        var sent = messages(ace.heard);

        assertThat(iterations(sent.getFirst())).isEqualTo(iterations(accepted.getFirst()));
        // Retail answers the end of patching, which the recorded client did not.
        assertThat(sent.get(1)).isEqualTo("eaf70000");
        assertThat(sent.subList(2, sent.size())).hasSize(4).isEqualTo(accepted.subList(1, 5));
        assertThat(bot.world().objects())
                .hasSize(
                        new RecordedSession("login")
                                .truth()
                                .at("/messageCounts/s2c/0xF745")
                                .asInt());
    }

    @Test
    void theClientTakesEveryMessageAndLogsOffAsAceExpects() {
        var ace = new Playback("login");
        var bot = new ClientRuntime(new SteppedLoop(ace), null, Assertions::fail).connect(ALDRIC);
        bot.sleep(Duration.ofSeconds(25).minus(bot.world().time()));

        var player = bot.world().player().guid();
        bot.logOff().await();
        bot.sleep(Duration.ofMillis(100));

        var counts = new RecordedSession("login").truth().at("/messageCounts/s2c");
        assertThat(bot.traffic().messagesReceived())
                .isEqualTo(counts.valueStream().mapToLong(count -> count.asLong()).sum());
        assertThat(bot.traffic().undecoded()).isEmpty();
        assertThat(messages(ace.heard).getLast())
                .isEqualTo(
                        "53f60000"
                                + HexFormat.of().toHexDigits(Integer.reverseBytes(player.value())));
    }

    @Test
    void closingOutlastsTheTwoSecondsForWhichAceKeepsTheAccount() {
        var ace = new Playback("login");
        var loop = new SteppedLoop(ace);
        var bot = new ClientRuntime(loop, null, Assertions::fail).connect(ALDRIC);
        bot.sleep(Duration.ofSeconds(25).minus(bot.world().time()));

        bot.close();

        assertThat(Duration.ofNanos(loop.nowNanos() - ace.lastHeardNanos))
                .isBetween(Duration.ofMillis(2001), Duration.ofSeconds(3));
    }

    @Test
    void reconnectingSendsNoLoginWhileAceStillKeepsTheAccount() {
        var ace = new Playback("login");
        var bot = new ClientRuntime(new SteppedLoop(ace), null, Assertions::fail).connect(ALDRIC);
        bot.sleep(Duration.ofSeconds(25).minus(bot.world().time()));

        var _ = bot.reconnect();
        assertThat(bot.waitUntil(_ -> !bot.isConnected(), Duration.ofSeconds(10))).isTrue();
        int datagrams = ace.heard.size();

        bot.sleep(Duration.ofSeconds(2));
        assertThat(ace.heard).hasSize(datagrams);
        bot.sleep(Duration.ofSeconds(1));
        assertThat(ace.heard).hasSizeGreaterThan(datagrams);
    }

    @ParameterizedTest
    @CsvSource({
        "refused-password, WRONG_PASSWORD, wrong password",
        "refused-in-use, IN_USE, already in use",
        "refused-full, SERVER_FULL, is full",
        "refused-banned, BANNED, (testing). Ask",
        "refused-old-dats, WRONG_DATS, other DAT files",
        "refused-version, REFUSED, not the correct version",
        "booted-by-second-login, DISPLACED, another client",
    })
    void eachOfAcesRefusalsHasItsOwnMessage(String recording, Reason reason, String words) {
        var runtime =
                new ClientRuntime(new SteppedLoop(new Playback(recording)), null, Assertions::fail);

        assertThatThrownBy(() -> runtime.connect(ALDRIC))
                .hasMessageContaining(words)
                .isInstanceOfSatisfying(
                        ConnectionException.class,
                        failure -> assertThat(failure.reason()).isEqualTo(reason));
    }

    private static List<Object> iterations(String hex) {
        var response =
                (DatInterrogationResponse)
                        ((Decoded.Known<?>) Messages.decodeFromClient(HexFormat.of().parseHex(hex)))
                                .message();
        return response.files().stream()
                .<Object>map(file -> List.of(file.file().id(), file.count(), file.runs()))
                .toList();
    }

    private static List<String> messages(List<byte[]> datagrams) {
        return datagrams.stream()
                .flatMap(bytes ->
                        StreamSupport.stream(
                                Packet.parse(bytes, 0, bytes.length).fragments().spliterator(),
                                false))
                .map(fragment ->
                        HexFormat.of()
                                .formatHex(
                                        fragment.bytes(),
                                        fragment.offset(),
                                        fragment.offset() + fragment.length()))
                .distinct()
                .toList();
    }

    private static final class Playback implements SteppedLoop.Network, Link {
        private final Queue<Datagram> toCome = new ArrayDeque<>();
        private final List<byte[]> heard = new ArrayList<>();
        private Link.Receiver client;
        private long nowNanos;
        private long lastHeardNanos;

        Playback(String recording) {
            new RecordedSession(recording)
                    .datagrams().stream().filter(Datagram::fromServer).forEach(toCome::add);
        }

        @Override
        public Link open(InetSocketAddress server, Link.Receiver receiver) {
            client = receiver;
            return this;
        }

        @Override
        public void advance(long nowNanos) {
            this.nowNanos = nowNanos;
            while (nextDeadlineNanos() <= nowNanos) {
                var datagram = toCome.remove();
                client.receive(
                        datagram.serverPort() == 9000 ? ServerPort.FIRST : ServerPort.SECOND,
                        datagram.bytes(),
                        datagram.bytes().length);
                client.turnEnded();
            }
        }

        @Override
        public long nextDeadlineNanos() {
            return client == null || toCome.isEmpty() ? Alarm.NEVER : toCome.element().nanos();
        }

        @Override
        public InetSocketAddress localAddress() {
            return new InetSocketAddress("127.0.0.1", 50_000);
        }

        @Override
        public void send(ServerPort to, byte[] datagram, int length) {
            lastHeardNanos = nowNanos;
            heard.add(Arrays.copyOf(datagram, length));
        }

        @Override
        public void close() {
            toCome.clear();
        }
    }
}
