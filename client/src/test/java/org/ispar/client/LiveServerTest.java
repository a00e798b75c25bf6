package org.ispar.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.ispar.client.home.UserFolders;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.Messages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/**
 * Plays on a real server, and only if the user names one: {@code ISPAR_LIVE_SERVER} (HOST or
 * HOST:PORT), {@code ISPAR_LIVE_ACCOUNT} and {@code ISPAR_PASSWORD}, with {@code
 * ISPAR_LIVE_CHARACTER} and {@code ISPAR_LIVE_DATS} if need be. The account must have a character,
 * which only stands and looks.
 */
@EnabledIfEnvironmentVariable(
        named = "ISPAR_LIVE_SERVER",
        matches = ".+",
        disabledReason = "ISPAR_LIVE_SERVER names no server")
class LiveServerTest {
    private static final int CREATE_OBJECT = 0xF745;

    @Test
    @Timeout(90)
    void logsInReadsEveryCreateToItsLastByteAndLogsOff() {
        var received = new CopyOnWriteArrayList<RawMessage>();
        var warnings = new CopyOnWriteArrayList<String>();
        try (var runtime = ClientRuntime.start(UserFolders.ofThisUser(), warnings::add);
                var bot = runtime.open(options(), _ -> {})) {
            Listener<MessageReceived> listener = event -> received.add(event.message());
            var _ = bot.on(MessageReceived.class, listener);

            bot.connect().await();
            bot.sleep(Duration.ofSeconds(3));
            var world = bot.world();
            bot.logOff().await();
            var traffic = bot.traffic();
            bot.letCatchUp(listener);

            assertThat(world.isInWorld()).isTrue();
            assertThat(world.player().name()).isNotBlank();
            assertThat(bot.world().isInWorld()).isFalse();
            assertThat(bot.isConnected()).isTrue();
            assertThat(traffic.malformedMessages()).as("malformed messages").isZero();
            assertThat((long) received.size())
                    .as("messages that were heard")
                    .isGreaterThanOrEqualTo(traffic.messagesReceived());
            assertThat(creates(received)).isNotEmpty().allSatisfy(LiveServerTest::assertReadWhole);
        }
        assertThat(warnings).isEmpty();
    }

    private static List<RawMessage> creates(List<RawMessage> messages) {
        return messages.stream().filter(message -> message.opcode() == CREATE_OBJECT).toList();
    }

    private static void assertReadWhole(RawMessage create) {
        assertThat(Messages.decodeFromServer(create.bytes().toArray()))
                .isInstanceOfSatisfying(
                        Decoded.Known.class,
                        known ->
                                assertThat(known.unreadBytes())
                                        .as("bytes left over in %s", create.bytes())
                                        .isZero());
    }

    private static ConnectOptions options() {
        var options =
                ConnectOptions.server(
                        required("ISPAR_LIVE_SERVER"),
                        required("ISPAR_LIVE_ACCOUNT"),
                        required("ISPAR_PASSWORD"));
        var character = System.getenv("ISPAR_LIVE_CHARACTER");
        if (character != null) {
            options = options.withCharacter(character);
        }
        var dats = System.getenv("ISPAR_LIVE_DATS");
        return dats == null ? options : options.withDats(Path.of(dats));
    }

    private static String required(String variable) {
        return Objects.requireNonNull(System.getenv(variable), "set " + variable + " too");
    }
}
