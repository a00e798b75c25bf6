package org.ispar.system.session;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ispar.system.session.ScriptedServer.Habit.NUMBERS_FROM_TWO;
import static org.ispar.system.session.ScriptedServer.Habit.ONE_PORT;
import static org.ispar.system.session.ScriptedServer.Habit.PASSWORD_IN_NAME;
import static org.ispar.system.session.ScriptedServer.Habit.PLAIN_ECHO;
import static org.ispar.system.session.ScriptedServer.Habit.STRICT_RESPONSE;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.TextCoding;
import org.ispar.core.wire.terms.CharacterError;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.login.CharacterDeleted;
import org.ispar.protocol.message.login.CharacterEntry;
import org.ispar.protocol.message.login.CharacterList;
import org.ispar.protocol.message.login.CharacterRefused;
import org.ispar.protocol.message.login.DeleteCharacter;
import org.ispar.protocol.packet.LoginRequest;
import org.ispar.protocol.packet.OptionalHeader;
import org.ispar.protocol.packet.OptionalHeader.LoginError;
import org.ispar.protocol.packet.OptionalHeader.NetError;
import org.ispar.protocol.packet.PacketBuilder;
import org.ispar.world.events.ChatHeard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Logging in and playing on servers that behave as GDLE's source does: that of 2019, and a later
 * fork's.
 */
class GdleTest {
    private static final ScriptedServer.Habit[] OLD = {
        NUMBERS_FROM_TWO, ONE_PORT, PLAIN_ECHO, PASSWORD_IN_NAME
    };
    private static final ScriptedServer.Habit[] NEW = {
        NUMBERS_FROM_TWO, STRICT_RESPONSE, PLAIN_ECHO
    };

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBotLogsInAndSpeaksWithNoResend(boolean isOld) {
        var bot = new ScriptedServer("gdle-plain-echo", isOld ? OLD : NEW).connect();

        bot.say("hi").await();
        bot.sleep(Duration.ofMinutes(2));

        assertThat(bot.world().player().name()).isEqualTo("Tam");
        assertThat(bot.traffic().resends()).isZero();
        assertThat(bot.traffic().roundTrip()).isEqualTo(Duration.ofMillis(1));
    }

    @Test
    void theOldServerGetsThePasswordInTheName() {
        var server = new ScriptedServer("gdle-login-method", OLD);

        server.connect();

        assertThat(server.logins.getLast())
                .extracting(LoginRequest::method, LoginRequest::account, LoginRequest::password)
                .containsExactly(LoginRequest.PASSWORD_IN_NAME, "tester", "made-up");
        assertThat(
                        new String(
                                LoginRequest.withoutPassword(server.logins.getLast().toDatagram()),
                                ISO_8859_1))
                .contains("tester:")
                .doesNotContain("made-up");
    }

    @Test
    void aServerThatIsOnlySilentNeverDoes() {
        var server = new ScriptedServer("gdle-login-method", PASSWORD_IN_NAME);
        server.isDeaf = true;

        assertThatThrownBy(server::connect).hasMessageContaining("no answer");

        assertThat(server.logins)
                .filteredOn(login -> login.method() == LoginRequest.PASSWORD_IN_NAME)
                .isNotEmpty()
                .noneMatch(login -> login.password().equals("made-up"));
    }

    @Test
    void theLaterServersAnswerToTheQueryIsNoWrongPassword() {
        var server = new ScriptedServer("gdle-login-method", NEW);
        server.losesLoginsUntilQueried = true;

        assertThat(server.connect().world().isInWorld()).isTrue();
        assertThat(server.logins.getLast().method()).isEqualTo(LoginRequest.BY_PASSWORD);
    }

    @ParameterizedTest
    @CsvSource({
        "0x04DF9C54, WRONG_PASSWORD",
        "0x00F9982C, SERVER_FULL",
        "0x0C559B1E, IN_USE",
        "0x00A7E948, WRONG_DATS",
        "0x082E3779, REFUSED"
    })
    void theLaterServersRefusalsAreToldApart(int text, Reason reason) {
        assertRefused(new ScriptedServer("gdle-login-refusal", NEW), new NetError(text, 8), reason);
    }

    @ParameterizedTest
    @CsvSource({"0, WRONG_PASSWORD", "5, SERVER_FULL"})
    void soAreTheOldServers(int code, Reason reason) {
        assertRefused(
                new ScriptedServer("gdle-old-login-refusal", OLD), new LoginError(code), reason);
    }

    @Test
    void chatWithNoEnvelopeIsHeard() {
        var bot =
                new ScriptedServer("gdle-bare-channel-chat", NEW)
                        .connect(ScriptedServer.TESTER.withoutEntering());
        var texts = new ArrayList<String>();
        bot.on(ChatHeard.class, chat -> texts.add(chat.text()));

        bot.enter("Tam").await();

        assertThat(texts).containsExactly("pull at the gate");
    }

    @ParameterizedTest(name = "packet {0} lost for good")
    @ValueSource(ints = {0, 2})
    void textIsSentAsTheRetailClientSendsIt(int lostPacket) {
        var server = new ScriptedServer("gdle-plain-echo", NEW);
        server.lostForGood = lostPacket;
        var bot = server.connect();

        var _ = bot.say("café");
        bot.sleep(Duration.ofSeconds(1));

        assertThat(server.messages())
                .anyMatch(message -> new String(message, ISO_8859_1).contains("café"));
    }

    @Test
    void nothingIsResentUnaskedSinceItWouldBeActedOnTwice() {
        var server = new ScriptedServer("gdle-plain-echo", NEW);
        var bot = server.connect();
        server.answersEchoes = false;

        bot.say("hi").await();
        bot.sleep(Duration.ofSeconds(10));

        assertThat(bot.traffic().resends()).isZero();
    }

    @Test
    void aRefusedCharacterCanBeTriedAgainThoughTheServerIsReadyOnlyOnce() {
        var server = new ScriptedServer("gdle-first-message", OLD);
        var entry =
                server.rules.put(
                        "F657",
                        List.of(
                                bytes(
                                        new CharacterRefused(
                                                CharacterError.ENTER_GAME_CHARACTER_IN_WORLD))));
        var bot = server.connect(ScriptedServer.TESTER.withoutEntering());
        assertThatThrownBy(() -> bot.enter("Tam").await())
                .hasMessageContaining("still in the world");
        server.rules.remove("F7C8");
        server.rules.put("F657", entry);

        assertThat(bot.enter("Tam").await().isInWorld()).isTrue();
    }

    @Test
    void theSlotsMoveUpAfterADeletionThoughNoListFollows() {
        var server = new ScriptedServer("gdle-connect-response", OLD);
        var characters = List.of(character(1, "Ann"), character(2, "Ben"), character(3, "Cid"));
        server.rules
                .get(ScriptedServer.LOGIN)
                .set(
                        0,
                        bytes(
                                new CharacterList(
                                        0, characters, List.of(), 11, "tester", true, true)));
        server.rules.put("F655", List.of(bytes(new CharacterDeleted())));
        var bot = server.connect(ScriptedServer.TESTER.withoutEntering());

        bot.deleteCharacter("Ann").await();
        bot.deleteCharacter("Ben").await();

        assertThat(bot.characters()).containsExactly("Cid");
        var firstSlot = Messages.encode(new DeleteCharacter("tester", 0), TextCoding.WINDOWS_1252);
        assertThat(server.messages()).endsWith(firstSlot, firstSlot);
    }

    private static CharacterEntry character(int number, String name) {
        return new CharacterEntry(new ObjectGuid(0x5000_0000 + number), name, 0);
    }

    private static byte[] bytes(ServerMessage message) {
        return Messages.encode(message, TextCoding.WINDOWS_1252);
    }

    private static void assertRefused(ScriptedServer server, OptionalHeader error, Reason reason) {
        server.refusal = new PacketBuilder().add(error).plain();

        assertThatThrownBy(server::connect)
                .isInstanceOfSatisfying(
                        ConnectionException.class, e -> assertThat(e.reason()).isEqualTo(reason));
    }
}
