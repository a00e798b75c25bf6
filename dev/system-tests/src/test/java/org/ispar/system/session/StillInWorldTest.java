package org.ispar.system.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicInteger;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.client.action.SessionPart;
import org.ispar.core.wire.terms.CharacterError;
import org.ispar.practice.server.ServerOptions;
import org.ispar.protocol.message.login.CharacterRefused;
import org.ispar.protocol.message.login.ServerReady;
import org.junit.jupiter.api.Test;

/** After a crash, ACE lets the account in some seconds before it lets the character in. */
class StillInWorldTest {
    private static final ConnectOptions AT_THE_LIST =
            ConnectOptions.server("127.0.0.1", "Aldric", "secret").withoutEntering();

    @Test
    void aBotThatReconnectsWaitsForItsCharacter() {
        var bot = refusedAtFirst(AT_THE_LIST.withReconnection(), 5);

        assertThat(bot.enter("Aldric").await().isInWorld()).isTrue();
    }

    @Test
    void itDoesNotWaitForEver() {
        var bot = refusedAtFirst(AT_THE_LIST.withReconnection(), 1000);

        assertThatThrownBy(() -> bot.enter("Aldric").await())
                .hasMessageContaining("still in the world");
    }

    @Test
    void anyOtherBotIsToldAtOnce() {
        var bot = refusedAtFirst(AT_THE_LIST, 1);

        assertThatThrownBy(() -> bot.enter("Aldric").await())
                .hasMessageContaining("still in the world");
    }

    private static Bot refusedAtFirst(ConnectOptions options, int times) {
        var bot = TestWorlds.withoutDats(ServerOptions.DEFAULT).runtime().open(options, _ -> {});
        var left = new AtomicInteger(times);
        SessionPart refuser =
                message -> {
                    if (message instanceof ServerReady && left.getAndDecrement() > 0) {
                        bot.session()
                                .lobby()
                                .hear(
                                        new CharacterRefused(
                                                CharacterError.ENTER_GAME_CHARACTER_IN_WORLD));
                    }
                };
        bot.session().attach(refuser);
        bot.connect().await();
        return bot;
    }
}
