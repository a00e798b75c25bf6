package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.fixtures.RecordedSession;
import org.ispar.fixtures.TestData;
import org.ispar.testkit.stepped.SteppedLoop;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.Assertions;

/**
 * A whole client that hears what ACE said in a recording on the real world database, at the times
 * at which it said it.
 */
final class RealContent {
    private static final int PACKET_BLOCK = 6;
    private static final int BLOCK_HEADER = 28;
    private static final int IP_HEADER = 20;
    private static final int UDP_HEADER = 8;

    final Bot bot;
    private final RecordedServer server;
    private final SteppedLoop loop;

    RealContent(String name) {
        server = new RecordedServer(datagrams(TestData.realContent(name + ".pcapng")));
        server.delayPings(Duration.ofMillis(10));
        loop = new SteppedLoop(server);
        bot =
                new ClientRuntime(loop, null, Assertions::fail)
                        .connect(
                                ConnectOptions.server("127.0.0.1", "recorded", "unknown")
                                        .withoutEntering());
        // Some recordings begin by making their character.
        bot.waitUntil(_ -> !bot.characters().isEmpty(), Duration.ofSeconds(5));
        bot.enter(bot.characters().getFirst()).await();
    }

    /** Lets the recording run until a time. */
    Bot at(double seconds) {
        long nanos = Math.round(seconds * 1e9) - loop.nowNanos();
        assertThat(nanos).as("the time left until %s s", seconds).isNotNegative();
        loop.advance(Duration.ofNanos(nanos));
        return bot;
    }

    ClientObject thing(int guid) {
        return bot.world().object(new ObjectGuid(guid)).orElseThrow();
    }

    int messagesHeard() {
        return server.heard().size();
    }

    /** Of a pcapng of raw IP with times in nanoseconds, whose first datagram is the client's. */
    private static List<RecordedSession.Datagram> datagrams(Path capture) {
        var file =
                ByteBuffer.wrap(assertDoesNotThrow(() -> Files.readAllBytes(capture)))
                        .order(ByteOrder.LITTLE_ENDIAN);
        var network = ByteBuffer.wrap(file.array());
        var datagrams = new ArrayList<RecordedSession.Datagram>();
        long start = 0;
        int clientPort = 0;
        for (int block = 0; block < file.limit(); block += file.getInt(block + 4)) {
            if (file.getInt(block) == PACKET_BLOCK) {
                long nanos =
                        (long) file.getInt(block + 12) << 32
                                | Integer.toUnsignedLong(file.getInt(block + 16));
                int udp = block + BLOCK_HEADER + IP_HEADER;
                if (datagrams.isEmpty()) {
                    start = nanos;
                    clientPort = network.getChar(udp);
                }
                var bytes =
                        Arrays.copyOfRange(
                                file.array(), udp + UDP_HEADER, udp + network.getChar(udp + 4));
                datagrams.add(
                        new RecordedSession.Datagram(
                                nanos - start, network.getChar(udp) != clientPort, 0, bytes));
            }
        }
        return datagrams;
    }
}
