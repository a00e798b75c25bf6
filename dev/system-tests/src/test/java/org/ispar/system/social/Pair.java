package org.ispar.system.social;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.events.ChatHeard;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.AfterEach;

/** Two players who see each other in the practice world. */
abstract class Pair {
    static final Duration MOMENT = Duration.ofSeconds(2);

    final PracticeWorld world = PracticeWorld.start();
    final Bot ann = world.connect(ConnectOptions.practice().withAccount("ann"));
    final Bot bob = world.connect(ConnectOptions.practice().withAccount("bob"));

    @AfterEach
    void closeTheWorld() {
        world.close();
    }

    static ClientObject seen(Bot by, String name) {
        return by.world().objects(thing -> thing.name().equals(name)).getFirst();
    }

    static ClientObject carried(Bot by, String name) {
        return by.inventory().stream()
                .filter(thing -> thing.name().contains(name))
                .findFirst()
                .orElseThrow();
    }

    static List<String> heardBy(Bot bot) {
        var heard = new CopyOnWriteArrayList<String>();
        bot.on(
                ChatHeard.class,
                chat ->
                        heard.add(
                                chat.kind()
                                        + " "
                                        + chat.senderName().orElse("")
                                        + ": "
                                        + chat.text()));
        return heard;
    }

    /** Waits for a question, and answers it. */
    static void answer(Bot bot, boolean yes) {
        assertThat(
                        bot.waitUntil(
                                now -> !now.player().confirmations().isEmpty(),
                                Duration.ofSeconds(20)))
                .isTrue();
        bot.answer(bot.world().player().confirmations().getFirst(), yes).await();
    }

    static ActionException failure(Reason reason, Action<?> action) {
        var failure = catchThrowableOfType(ActionException.class, action::await);
        assertThat(failure).isNotNull();
        assertThat(failure.reason()).as(failure.getMessage()).isEqualTo(reason);
        return failure;
    }
}
