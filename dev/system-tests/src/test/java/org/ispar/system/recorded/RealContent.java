package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.nio.file.Files;
import java.time.Duration;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.fixtures.TestData;
import org.ispar.testkit.stepped.SteppedLoop;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.Assertions;

/**
 * A whole client that hears what ACE said in a recording on the real world database, at the times
 * at which it said it.
 */
final class RealContent {

    final Bot bot;
    private final RecordedServer server;
    private final SteppedLoop loop;

    RealContent(String name) {
        var file = TestData.realContent(name + ".pcapng");
        server =
                new RecordedServer(
                        RecordingReader.datagrams(
                                assertDoesNotThrow(() -> Files.readAllBytes(file))));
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
}
