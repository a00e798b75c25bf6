package org.ispar.system.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ispar.client.ActionException.Reason.CANCELLED;
import static org.ispar.client.ActionException.Reason.REFUSED;
import static org.ispar.client.ActionException.Reason.TIMED_OUT;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.ispar.client.Action;
import org.ispar.client.abilities.MoveKey;
import org.ispar.world.Filters;
import org.ispar.world.events.ChatHeard;
import org.ispar.world.events.PlayerDied;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.Test;

/** Going ahead of the queue, replacing it, and making actions of one's own. */
class OrderingTest extends PracticePlay {
    private final List<String> ended = new CopyOnWriteArrayList<>();

    @Test
    void nextGoesAheadOfWhatWaitsButNotOfWhatRuns() {
        var running = noted("apple", bot.use(carried("Apple")));
        var waiting = noted("bow", bot.drop(carried("Yew Bow")));
        var urgent = noted("wand", bot.drop(carried("Ash Wand")).next());

        List.of(running, waiting, urgent).forEach(Action::await);
        bot.sleep(Duration.ofMillis(1));

        assertThat(ended).containsExactly("apple", "wand", "bow");
    }

    @Test
    void insteadCancelsItsOwnQueueAndNoOther() {
        var fight = bot.kill(ahead("Stone Golem", 20));
        var waiting = bot.drop(carried("Yew Bow"));
        var speech = bot.say("Help");

        var heal = bot.use(carried("Health Potion")).instead();
        var later = bot.drop(carried("Ash Wand"));

        assertThat(List.of(heal, later, speech)).allMatch(Action::succeeds);
        assertThat(failure(CANCELLED, fight)).isEqualTo("Another action took its place.");
        failure(CANCELLED, waiting);
        assertThat(arms()).contains("Bronze Sword");
    }

    @Test
    void aChainGivesItsLastResultOrItsFirstFailure() {
        var loot = bot.kill(ahead("Field Rat", 2)).then(bot::loot);
        var never = bot.drop(carried("Keepsake")).then(_ -> bot.drop(carried("Yew Bow")));

        assertThat(loot.await()).extracting(ClientObject::name).contains("Rat Pelt");
        failure(REFUSED, never);
        assertThat(bot.inventory()).anyMatch(Filters.named("Yew Bow"));
    }

    @Test
    void cancellingAnActionOfOnesOwnCancelsItsPartsAndEndsItsCode() {
        var bow = carried("Yew Bow");
        var rat = nearest("Field Rat");
        var errand =
                bot.action(() -> {
                    bot.goTo(rat).await();
                    return bot.drop(bow).await();
                });
        world.schedule(Duration.ofSeconds(1), errand::cancel);

        failure(CANCELLED, errand);
        bot.sleep(Duration.ofSeconds(30));

        assertThat(bot.world().isCarried(bow.guid())).isTrue();
        assertThat(bot.world().distanceTo(rat.guid()).orElseThrow()).isGreaterThan(5);
    }

    @Test
    void whatOnesOwnCodeThrowsComesOutOfAwait() {
        var broken =
                bot.action(() -> {
                    throw new IOException("disk full");
                });

        assertThatThrownBy(broken::await).hasRootCauseMessage("disk full");
    }

    @Test
    void anEventIsAwaitedUntilATimeout() {
        var patience = Duration.ofSeconds(20);
        var echo = bot.expect(ChatHeard.class, chat -> chat.text().equals("two"), patience);
        var silence = bot.expect(ChatHeard.class, chat -> chat.text().equals("three"), patience);

        bot.say("one");
        bot.say("two");

        assertThat(echo.await().text()).isEqualTo("two");
        assertThat(failure(TIMED_OUT, silence)).contains("ChatHeard");
    }

    private Action<?> noted(String name, Action<?> action) {
        action.toFuture().thenRun(() -> ended.add(name));
        return action;
    }

    @Test
    void codeThatIsCancelledCanStillCleanUp() {
        var run =
                bot.action(() -> {
                    try {
                        bot.steer(Set.of(MoveKey.FORWARD)).await();
                        bot.sleep(Duration.ofMinutes(1));
                        return false;
                    } finally {
                        ended.add("stopped " + bot.stop().succeeds());
                    }
                });
        world.schedule(Duration.ofSeconds(1), run::cancel);

        failure(CANCELLED, run);

        assertThat(ended).containsExactly("stopped true");
    }

    @Test
    void codeThatFailsLeavesNoPartRunning() {
        var rat = nearest("Field Rat");
        var parts = new ArrayList<Action<?>>();

        failure(
                TIMED_OUT,
                bot.action(() -> {
                    parts.add(bot.kill(rat));
                    return bot.expect(PlayerDied.class, _ -> true, Duration.ofSeconds(1)).await();
                }));

        failure(CANCELLED, parts.getFirst());
    }

    @Test
    void insteadEndsAnOlderActionBetweenTwoOfItsPartsButNotTheOneThatItIsPartOf() {
        var older =
                bot.action(() -> {
                    bot.use(carried("Apple")).await();
                    bot.use(carried("Bread")).instead().await();
                    world.schedule(
                            Duration.ofSeconds(1),
                            () -> bot.use(carried("Health Potion")).instead());
                    ended.add("ate");
                    bot.sleep(Duration.ofSeconds(20));
                    return bot.drop(carried("Yew Bow")).await();
                });

        assertThat(failure(CANCELLED, older)).isEqualTo("Another action took its place.");
        assertThat(ended).containsExactly("ate");
        assertThat(bot.inventory()).anyMatch(Filters.named("Yew Bow"));
    }
}
