package org.ispar.system.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;
import org.ispar.client.ForcedLogOff;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.login.AccountBoot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bans, boots and log-offs that the server forces or delays. */
class SessionEndsTest {
    @Test
    void aBanOfNoSecondsIsForGood() {
        assertThatThrownBy(new ScriptedServer("ban-for-good")::connect)
                .hasMessageContaining("is banned from 127.0.0.1:9000 for good (No botting.)");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                " - SERVER UPDATE, back in ten minutes | REFUSED | ended the session: SERVER UPDATE, back in ten minutes",
                " - change your password | REFUSED | ended the session: change your password",
                " - because of the new DAT files | REFUSED | because of the new DAT files",
                " because the world is now closed | REFUSED | the world is now closed",
                " because an UPDATE is due | REFUSED | an UPDATE is due",
                " because you need our custom dats | WRONG_DATS | you need our custom dats",
            })
    void onlyAcesOwnSentencesAreTakenForAFaultOfTheLogin(String text, Reason reason, String words) {
        var server = new ScriptedServer("boot-reason-misread");
        server.rules.put("00A1", List.of(Messages.encode(new AccountBoot(text, null))));

        assertThatThrownBy(server::connect)
                .hasMessageContaining(words)
                .isInstanceOfSatisfying(
                        ConnectionException.class, e -> assertThat(e.reason()).isEqualTo(reason));
    }

    @Test
    void aLogOffThatNobodyAskedForIsAnEvent() {
        var bot =
                new ScriptedServer("forced-log-off")
                        .connect(ScriptedServer.TESTER.withoutEntering());
        var characters = new ArrayList<String>();
        bot.on(ForcedLogOff.class, off -> characters.add(off.character()));

        bot.enter("Tam").await();
        bot.sleep(Duration.ofSeconds(2));

        assertThat(characters).containsExactly("Tam");
        assertThat(bot.isConnected()).isTrue();
        assertThat(bot.world().isInWorld()).isFalse();
    }

    @Test
    void aDelayedLogOffIsWaitedForAndIsNotAForcedOne() {
        var server = new ScriptedServer("pk-log-off");
        server.rules.get("F653").add(1, Duration.ofSeconds(20));
        var bot = server.connect();
        var forced = new ArrayList<ForcedLogOff>();
        bot.on(ForcedLogOff.class, forced::add);

        assertThat(bot.logOff().await().isInWorld()).isFalse();
        bot.sleep(Duration.ofSeconds(1));

        assertThat(forced).isEmpty();
    }

    @Test
    void closingWaitsForAPlayerKillersLogOff() {
        var server = new ScriptedServer("pk-log-off");
        var bot = server.connect();
        long startNanos = server.loop.nowNanos();

        bot.close();

        assertThat(Duration.ofNanos(server.loop.nowNanos() - startNanos))
                .isBetween(Duration.ofSeconds(26), Duration.ofSeconds(29));
    }
}
