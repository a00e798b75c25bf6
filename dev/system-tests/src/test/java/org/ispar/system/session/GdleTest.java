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
import org.ispar.client.ConnectOptions;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;
import org.ispar.client.Disconnected;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.TextCoding;
import org.ispar.core.wire.terms.CharacterError;
import org.ispar.core.wire.terms.CreationResult;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.login.CharacterDeleted;
import org.ispar.protocol.message.login.CharacterEntry;
import org.ispar.protocol.message.login.CharacterList;
import org.ispar.protocol.message.login.CharacterRefused;
import org.ispar.protocol.message.login.CreationResponse;
import org.ispar.protocol.message.login.DeleteCharacter;
import org.ispar.protocol.message.login.RestoreCharacter;
import org.ispar.protocol.message.patch.PatchApplied;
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
    private static final ConnectOptions RECONNECTING = ScriptedServer.TESTER.withReconnection();

    private final List<Disconnected> disconnections = new ArrayList<>();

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
        server.rules
                .get(ScriptedServer.LOGIN)
                .set(0, list(character(1, "Ann"), character(2, "Ben"), character(3, "Cid")));
        server.rules.put("F655", List.of(bytes(new CharacterDeleted())));
        var bot = server.connect(ScriptedServer.TESTER.withoutEntering());

        bot.deleteCharacter("Ann").await();
        bot.deleteCharacter("Ben").await();

        assertThat(bot.characters()).containsExactly("Cid");
        var firstSlot = Messages.encode(new DeleteCharacter("tester", 0), TextCoding.WINDOWS_1252);
        assertThat(server.messages()).endsWith(firstSlot, firstSlot);
    }

    @Test
    void theLaterServersSilenceMeansThatTheAccountIsInUse() {
        var server = new ScriptedServer("gdle-plain-echo", NEW);
        server.inUseUntilNanos = Long.MAX_VALUE;

        assertFails(server::connect, Reason.IN_USE);

        assertThat(Duration.ofNanos(server.loop.nowNanos()).toSeconds()).isBetween(35L, 37L);
        assertThat(server.logins.stream().dropWhile(login -> !isQuery(login)))
                .hasSizeBetween(10, 15);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 33})
    void theHalfMadeClientOfALostOfferIsOutwaited(int seconds) {
        var server = new ScriptedServer("gdle-plain-echo", NEW);
        server.inUseUntilNanos = Duration.ofSeconds(seconds).toNanos();

        assertThat(server.connect().world().isInWorld()).isTrue();
    }

    @Test
    void aClientThatReconnectsOutwaitsACrashedOne() {
        var server = new ScriptedServer("gdle-plain-echo", NEW);
        server.inUseUntilNanos = Duration.ofSeconds(70).toNanos();

        assertThat(server.connect(RECONNECTING).world().isInWorld()).isTrue();
    }

    @Test
    void twoClientsDoNotDisplaceEachOtherForEver() {
        var server = new ScriptedServer("gdle-plain-echo", OLD);

        assertThat(losses(server, Duration.ofMinutes(2)))
                .containsExactly(Reason.LOST, Reason.LOST, Reason.DISPLACED);
    }

    @Test
    void lossesThatAreFarApartAreNoSuchFight() {
        var server = new ScriptedServer("gdle-plain-echo", OLD);

        assertThat(losses(server, Duration.ofMinutes(12))).hasSize(4).containsOnly(Reason.LOST);
    }

    @Test
    void norAreThoseOnTheLaterServerWhichDisplacesNobody() {
        var server = new ScriptedServer("gdle-plain-echo", NEW);

        assertThat(losses(server, Duration.ofMinutes(2))).hasSize(4).containsOnly(Reason.LOST);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBanIsNamedAndEndsTheReconnecting(boolean isOld) {
        var server = new ScriptedServer("gdle-plain-echo", isOld ? OLD : NEW);
        server.connect(RECONNECTING).on(Disconnected.class, disconnections::add);

        server.isBanned = true;
        server.forgetTheClient();
        server.loop.advance(Duration.ofMinutes(2));

        assertThat(disconnections.getLast().willReconnect()).isFalse();
        assertThat(disconnections.getLast().cause())
                .hasMessageContaining("banned")
                .returns(Reason.BANNED, ConnectionException::reason);
    }

    @Test
    void aServerKnownToBeAceGetsNoQueryInAnOutage() {
        var server = new ScriptedServer("gdle-plain-echo");
        var bot = server.connect(RECONNECTING);

        server.isDeaf = true;
        server.forgetTheClient();
        server.loop.advance(Duration.ofMinutes(3));
        server.isDeaf = false;
        server.loop.advance(Duration.ofMinutes(1));

        assertThat(server.logins).hasSizeGreaterThan(20).noneMatch(GdleTest::isQuery);
        assertThat(bot.world().isInWorld()).isTrue();
    }

    @Test
    void theEndOfPatchingIsAnswered() {
        var server = new ScriptedServer("gdle-plain-echo", NEW);

        server.connect();

        assertThat(server.messages())
                .containsOnlyOnce(Messages.encode(new PatchApplied(), TextCoding.WINDOWS_1252));
    }

    @Test
    void aNewListIsTheLaterServersWordThatACharacterIsRestored() {
        var server = new ScriptedServer("gdle-connect-response", NEW);
        var ann = character(1, "Ann");
        server.rules
                .get(ScriptedServer.LOGIN)
                .set(0, list(new CharacterEntry(ann.guid(), "Ann", 99)));
        server.rules.put("F7D9", List.of(Duration.ofSeconds(12), list(ann)));
        var bot = server.connect(ScriptedServer.TESTER.withoutEntering());

        bot.restoreCharacter("Ann").await();

        assertThat(bot.characters()).containsExactly("Ann");
        assertThat(server.messages())
                .containsOnlyOnce(
                        Messages.encode(
                                new RestoreCharacter(ann.guid(), "Ann", "tester"),
                                TextCoding.WINDOWS_1252));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCharacterThatNoListHasNamedCannotBeDeleted(boolean isOld) {
        var server = new ScriptedServer("gdle-connect-response", isOld ? OLD : NEW);
        server.rules.put(
                "F656",
                List.of(bytes(new CreationResponse(CreationResult.OK, character(9, "Ann")))));
        var bot = server.connect(ScriptedServer.TESTER.withoutEntering());
        bot.createCharacter("Ann").await();
        int sent = server.messages().size();

        assertThatThrownBy(() -> bot.deleteCharacter("Ann").await())
                .hasMessageContaining("Log in again first");
        assertThat(server.messages()).hasSize(sent);
    }

    @Test
    void reconnectingForACharacterThatIsGoneLeavesTheListOpen() {
        var server = new ScriptedServer("gdle-plain-echo", NEW);
        var bot = server.connect();
        server.rules.get(ScriptedServer.LOGIN).set(0, list());
        server.rules.put(
                "F656",
                List.of(bytes(new CreationResponse(CreationResult.OK, character(9, "Ann")))));

        assertFails(() -> bot.reconnect().await(), Reason.UNKNOWN_CHARACTER);
        bot.createCharacter("Ann").await();

        assertThat(bot.characters()).containsExactly("Ann");
    }

    /** Why a client that reconnects is disconnected, when it is silently dropped four times. */
    private List<Reason> losses(ScriptedServer server, Duration apart) {
        server.connect(RECONNECTING).on(Disconnected.class, disconnections::add);
        for (int i = 0; i < 4; i++) {
            server.forgetTheClient();
            server.loop.advance(apart);
        }
        return disconnections.stream().map(each -> each.cause().reason()).toList();
    }

    private static boolean isQuery(LoginRequest login) {
        return login.account().equals("acservertracker");
    }

    private static byte[] list(CharacterEntry... characters) {
        return bytes(
                new CharacterList(0, List.of(characters), List.of(), 11, "tester", true, true));
    }

    private static CharacterEntry character(int number, String name) {
        return new CharacterEntry(new ObjectGuid(0x5000_0000 + number), name, 0);
    }

    private static byte[] bytes(ServerMessage message) {
        return Messages.encode(message, TextCoding.WINDOWS_1252);
    }

    private static void assertRefused(ScriptedServer server, OptionalHeader error, Reason reason) {
        server.refusal = new PacketBuilder().add(error).plain();

        assertFails(server::connect, reason);
    }

    private static void assertFails(Runnable login, Reason reason) {
        assertThatThrownBy(login::run)
                .isInstanceOfSatisfying(
                        ConnectionException.class, e -> assertThat(e.reason()).isEqualTo(reason));
    }
}
