package org.ispar.system.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ispar.client.Action;
import org.ispar.client.ConnectOptions;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;
import org.ispar.client.Disconnected;
import org.ispar.client.MessageReceived;
import org.ispar.client.Reconnected;
import org.ispar.client.SilenceBegan;
import org.ispar.client.SilenceEnded;
import org.ispar.core.terms.ChatRoom;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.ChatHeard;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ConnectionTest {
    private static final ConnectOptions ALDRIC = ConnectOptions.practice().withAccount("aldric");

    @AutoClose private final PracticeWorld world = PracticeWorld.start();
    private final List<Event> heard = new ArrayList<>();

    @Test
    void aClientIdleForTenMinutesStaysConnected() {
        var bot = world.connect();

        bot.sleep(Duration.ofMinutes(10));

        assertThat(bot.say("still here").succeeds()).isTrue();
        assertThat(world.differences(bot)).isEmpty();
    }

    @Test
    void clientsHearEachOtherInOrderThroughLoss() {
        var speaker = world.connect();
        var texts = new ArrayList<String>();
        world.connect().on(ChatHeard.class, chat -> texts.add(chat.text()));
        world.setLoss(0.2);

        var lines = List.of("one", "café ☕", "three ".repeat(100));
        lines.forEach(line -> speaker.say(line).await());
        world.advance(Duration.ofSeconds(20));

        assertThat(texts).containsExactly("one", "café ?", lines.getLast());
    }

    @Test
    void aLostServerIsReportedAndEndsEveryWait() {
        var bot = world.connect();
        bot.on(Disconnected.class, heard::add);
        world.blackOut(Duration.ofMinutes(5));

        assertThatThrownBy(() -> bot.sleep(Duration.ofHours(1)))
                .isInstanceOfSatisfying(
                        ConnectionException.class,
                        e -> assertThat(e.reason()).isEqualTo(Reason.LOST));
        world.advance(Duration.ZERO);

        assertThat(heard).singleElement().matches(event -> !((Disconnected) event).willReconnect());
        assertThat(bot.world().objects()).isEmpty();
    }

    @Test
    void aSilenceIsToldWhenItBeginsAndWhenItEnds() {
        var bot = world.connect();
        bot.on(SilenceBegan.class, heard::add);
        bot.on(SilenceEnded.class, heard::add);
        bot.sleep(Duration.ofMinutes(1));
        assertThat(heard).isEmpty();

        world.blackOut(Duration.ofSeconds(20));
        bot.sleep(Duration.ofSeconds(6));
        assertThat(bot.isServerSilent()).isTrue();
        assertThat(bot.silence()).isBetween(Duration.ofSeconds(6), Duration.ofSeconds(8));

        bot.sleep(Duration.ofSeconds(20));
        assertThat(bot.isServerSilent()).isFalse();
        assertThat(heard)
                .satisfiesExactly(
                        first -> assertThat(first).isInstanceOf(SilenceBegan.class),
                        second ->
                                assertThat(((SilenceEnded) second).length())
                                        .isBetween(Duration.ofSeconds(20), Duration.ofSeconds(24)));
    }

    @Test
    void everyPendingActionEndsWithALostServerAndNoneComesBackWithIt() {
        var bot = world.connect(ALDRIC.withReconnection());
        var item = bot.inventory().getFirst();
        bot.on(Disconnected.class, heard::add);
        world.blackOut(Duration.ofMinutes(3));
        world.advance(Duration.ofSeconds(55));
        var pending =
                List.of(
                        bot.say("hello"),
                        bot.appraise(item),
                        bot.recall(),
                        bot.drop(item),
                        bot.face(90));

        world.advance(Duration.ofSeconds(6));

        assertThat(heard).hasSize(1);
        assertThat(pending)
                .allMatch(action -> action.isDone())
                .allSatisfy(action ->
                        assertThatThrownBy(action::await).isInstanceOf(ConnectionException.class));
        world.advance(Duration.ofMinutes(4));
        assertThat(bot.world().isCarried(item.guid())).isTrue();
        assertThat(bot.say("again").succeeds()).isTrue();
    }

    @Test
    void reconnectionBringsTheSameCharacterBack() {
        var bot = world.connect(ALDRIC.withReconnection());
        var player = bot.world().player().guid();
        bot.on(Disconnected.class, heard::add);
        bot.on(Reconnected.class, heard::add);

        world.blackOut(Duration.ofMinutes(3));
        bot.sleep(Duration.ofMinutes(4));

        assertThat(heard)
                .satisfiesExactly(
                        first -> assertThat(((Disconnected) first).willReconnect()).isTrue(),
                        second -> assertThat(second).isInstanceOf(Reconnected.class));
        assertThat(bot.world().player().guid()).isEqualTo(player);
        assertThat(world.differences(bot)).isEmpty();
    }

    @Test
    void aNewcomerWaitsOutAlreadyLoggedInAndTheDisplacedClientStaysAway() {
        var first = world.connect(ALDRIC.withReconnection());
        first.on(Disconnected.class, heard::add);

        var second = world.connect(ALDRIC.withReconnection());
        second.sleep(Duration.ofMinutes(2));

        assertThat(heard)
                .singleElement()
                .matches(event -> ((Disconnected) event).cause().reason() == Reason.DISPLACED);
        assertThat(first.isConnected()).isFalse();
        assertThat(second.world().isInWorld()).isTrue();
    }

    @Test
    void reconnectingByHandWorksWhetherOrNotTheConnectionStands() {
        var bot = world.connect();

        assertThat(bot.reconnect().await().isInWorld()).isTrue();
        world.blackOut(Duration.ofSeconds(70));
        world.advance(Duration.ofSeconds(70));
        assertThat(bot.isConnected()).isFalse();

        assertThat(bot.reconnect().await().isInWorld()).isTrue();
    }

    @Test
    void aBotThatNeverWaitsIsRefusedMoreActionsButCanStillLeave() {
        var bot = world.connect(ALDRIC);
        var actions = IntStream.range(0, 1100).mapToObj(_ -> bot.say("again")).toList();

        bot.close();

        assertThat(actions).allMatch(Action::isDone);
        assertThatThrownBy(actions.getLast()::await)
                .hasMessageContaining("1024 actions are unfinished");
        assertThat(world.connect(ALDRIC).isConnected()).isTrue();
    }

    @Test
    void lastWordsAreSaidThoughNobodyWaitsForThem() {
        var bot = world.connect();
        var texts = new ArrayList<String>();
        world.connect().on(ChatHeard.class, chat -> texts.add(chat.text()));

        bot.say("Farewell");
        bot.say("for now");
        bot.close();

        assertThat(texts).contains("Farewell", "for now");
    }

    @Test
    void aCancelledReconnectionLeavesNoConnectionAndNobodyWaiting() {
        var bot = world.connect();

        bot.reconnect().cancel();

        assertThatThrownBy(() -> bot.sleep(Duration.ofHours(1)))
                .isInstanceOf(ConnectionException.class);
        assertThat(bot.isConnected()).isFalse();
    }

    @Test
    void aCharacterThatEntersAfterTheWaitWasCancelledCanAct() {
        var bot = world.connect(ALDRIC.withoutEntering());
        var entering = bot.enter("Aldric");
        world.advance(Duration.ofMillis(12));

        entering.cancel();
        world.advance(Duration.ofSeconds(1));

        assertThat(entering.succeeds()).isFalse();
        assertThat(bot.say("here anyway").succeeds()).isTrue();
    }

    @Test
    void speakingToNoAllegianceIsRefused() {
        assertThatThrownBy(() -> world.connect().say(ChatRoom.ALLEGIANCE, "Anyone?").await())
                .hasMessage("You are not in an allegiance.");
    }

    @Test
    void waitingForAConditionEndsWithItOrItsTimeout() {
        var bot = world.connect();
        var before = bot.world().time();

        assertThat(bot.waitUntil(WorldSnapshot::isInWorld, Duration.ofDays(999_999))).isTrue();
        assertThat(bot.waitUntil(snapshot -> !snapshot.isInWorld(), Duration.ofSeconds(3)))
                .isFalse();

        assertThat(bot.world().time().minus(before)).isEqualTo(Duration.ofSeconds(3));
    }

    @Test
    void anyMessageCanBeReadAsATreeOfFields() {
        var bot = world.connect();
        var messages = new ArrayList<MessageReceived>();
        bot.on(MessageReceived.class, messages::add);

        bot.say("hello").await();
        world.advance(Duration.ZERO);

        assertThat(messages)
                .map(MessageReceived::message)
                .filteredOn(message -> message.opcode() == 0x02BB)
                .singleElement()
                .satisfies(message ->
                        assertThat(message.fields())
                                .containsEntry("text", "hello")
                                .containsEntry("sender", bot.world().player().guid()));
    }

    @Test
    void speechThatTheServerWouldRunAsACommandIsNotSent() {
        var bot = world.connect();
        long sent = bot.traffic().messagesSent();

        assertThat(bot.say(" @die").succeeds()).isFalse();

        assertThat(bot.traffic().messagesSent()).isEqualTo(sent);
    }
}
