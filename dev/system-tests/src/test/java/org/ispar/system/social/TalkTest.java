package org.ispar.system.social;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.client.ActionException.Reason.IMPOSSIBLE;
import static org.ispar.client.ActionException.Reason.REFUSED;
import static org.ispar.client.ActionException.Reason.TIMED_OUT;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.ispar.client.Action;
import org.ispar.client.MessageReceived;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.WireWriter;
import org.junit.jupiter.api.Test;

class TalkTest extends Pair {
    @Test
    void wordsArriveInOrderAndStayText() {
        var heard = heardBy(bob);

        List.of(
                        ann.say("/home"),
                        ann.tell("bob", "@home"),
                        ann.emote("@home"),
                        ann.say(ChatRoom.GENERAL, "@home"))
                .forEach(Action::await);
        world.advance(MOMENT);

        assertThat(heard)
                .containsExactly(
                        "SPEECH Ann: /home",
                        "TELL Ann: @home",
                        "EMOTE Ann: @home",
                        "ROOM Ann: @home");
    }

    @Test
    void speechThatTheServerWouldRunIsImpossible() {
        for (var text :
                List.of(
                        "@home",
                        " @home",
                        "\u200b@home",
                        "\0@home",
                        "\u00ad@home",
                        " ",
                        "x".repeat(4097))) {
            failure(IMPOSSIBLE, ann.say(text));
        }
        assertThat(ann.say("ann@home").succeeds()).isTrue();
    }

    @Test
    void aReplyGoesToTheLastPlayerWhoTold() {
        assertThat(failure(IMPOSSIBLE, bob.reply("Yes?"))).hasMessageContaining("Nobody");
        var heard = heardBy(ann);
        ann.tell("Bob", "Hello").await();
        bob.tell("Bob", "Who was that?").await();

        bob.reply("Yes?").await();
        ann.sleep(MOMENT);

        assertThat(heard).contains("TELL Bob: Yes?");
    }

    @Test
    void aTellIsRefusedWhileItsSenderIsSquelched() {
        bob.squelch("ann").await();
        var blocked = ann.tell("Bob", "Hello");
        var next = ann.tell("Ann", "Oh well");

        assertThat(failure(REFUSED, blocked)).hasMessageContaining("squelched");
        assertThat(next.succeeds()).isTrue();
        bob.unsquelch("Ann").await();
        assertThat(ann.tell("Bob", "Hello").succeeds()).isTrue();
    }

    @Test
    void refusalsComeInWords() {
        assertThat(failure(REFUSED, ann.tell("Nobody", "Hello")))
                .hasMessageContaining("not in the world");
        assertThat(failure(REFUSED, ann.say(ChatChannel.FELLOWSHIP, "Hello")))
                .hasMessageContaining("fellowship");
        assertThat(failure(REFUSED, ann.squelch("Nobody")))
                .hasMessage("That character can't be squelched.");
    }

    @Test
    void aRoomTakesWordsFromOneWhoDoesNotListenToIt() {
        bob.setOption(CharacterOption.LISTEN_TO_ROLEPLAY_CHAT, true).await();
        var heard = heardBy(bob);

        ann.say(ChatRoom.ROLEPLAY, "Hark").await();
        bob.sleep(MOMENT);

        assertThat(heard).contains("ROOM Ann: Hark");
    }

    @Test
    void friendsComeAndGo() {
        assertThat(ann.addFriend("bob").await().isOnline()).isTrue();
        assertThat(ann.addFriend("Bob").await().name()).isEqualTo("Bob");
        failure(REFUSED, ann.addFriend("Nobody"));
        assertThat(ann.removeFriend("BOB").await().player().friends()).isEmpty();
        failure(IMPOSSIBLE, ann.removeFriend("Bob"));
    }

    @Test
    void eachServerCommandGetsItsOwnReplyOnABadLink() {
        world.setLoss(0.1);

        var replies =
                IntStream.rangeClosed(1, 20)
                        .mapToObj(amount -> ann.serverCommand("@grantxp " + amount))
                        .toList();

        for (int i = 0; i < replies.size(); i++) {
            assertThat(replies.get(i).await()).isEqualTo((i + 1) + " experience granted.");
        }
        assertThat(ann.serverCommand("nonsense").await()).isEqualTo("Unknown command: nonsense");
    }

    @Test
    void aLateAnswerIsNoRefusalButNoAnswerIsATimeout() {
        world.blackOut(Duration.ofSeconds(4));
        assertThat(ann.say("Late").succeeds()).isTrue();

        world.blackOut(Duration.ofSeconds(20));
        assertThat(failure(TIMED_OUT, ann.say("Lost")))
                .hasMessage("The server did not answer the speech in 15 s.");
    }

    @Test
    void rawMessagesReachTheServerAndTheWorld() {
        var names = new CopyOnWriteArrayList<String>();
        ann.on(MessageReceived.class, received -> received.message().name().ifPresent(names::add));
        var option = CharacterOption.IGNORE_ALL_TRADE_REQUESTS;

        ann.sendAction(0x01E9, Bytes.EMPTY).await();
        var changed =
                ann.sendAction(
                                0x0005,
                                Bytes.copyOf(new WireWriter().i32(option.value()).i32(1).toArray()))
                        .await();
        ann.sendMessage(0xF653, Bytes.EMPTY).await();

        assertThat(ann.waitUntil(now -> !now.isInWorld(), Duration.ofSeconds(10))).isTrue();
        world.advance(MOMENT);
        assertThat(changed.player().option(option)).isTrue();
        assertThat(names).contains("Pong");
        failure(IMPOSSIBLE, bob.sendAction(1, Bytes.copyOf(new byte[65_537])));
    }
}
