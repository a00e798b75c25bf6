package org.ispar.system.route;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.practice.content.WorldDefinition;
import org.ispar.practice.control.WorldControl;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.testkit.truth.WorldComparison;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** A bot at a venue, with the means to act and to hold its world against the server's truth. */
record Walk(Venue venue, Bot bot) {
    static final WorldDefinition WORLD = WorldFile.builtIn();

    /** Longer than any blackout, with the resends after it. */
    private static final Duration PATIENCE = Duration.ofSeconds(50);

    private static final int ATTEMPTS = 3;

    /**
     * Does an action, sees its effect, and compares the worlds. Only on a harsh link may it time
     * out and be done again.
     */
    void act(String what, Supplier<Action<?>> action, Predicate<WorldSnapshot> effect) {
        for (int attempt = 1; ; attempt++) {
            try {
                action.get().await();
                break;
            } catch (ActionException e) {
                if (!venue.isHarsh()
                        || e.reason() != ActionException.Reason.TIMED_OUT
                        || attempt == ATTEMPTS) {
                    throw new AssertionError(what + ": " + e.getMessage(), e);
                }
                catchUp();
                if (effect.test(bot.world())) {
                    break;
                }
            }
        }
        see(what, effect);
    }

    void see(String what, Predicate<WorldSnapshot> effect) {
        assertThat(bot.waitUntil(effect, PATIENCE)).as(what).isTrue();
        agree(what, WorldComparison::of);
    }

    /** News is always under way, so the two need only agree at some moment soon. */
    void agree(String what, BiFunction<WorldSnapshot, WorldControl, List<String>> comparison) {
        var differences = new ArrayList<String>();
        bot.waitUntil(
                world -> {
                    differences.clear();
                    differences.addAll(venue.ask(stage -> comparison.apply(world, stage)));
                    return differences.isEmpty();
                },
                PATIENCE);
        assertThat(differences).as(what).isEmpty();
    }

    /**
     * Messages keep their order, so once a new question is answered the server has heard all the
     * earlier ones.
     */
    private void catchUp() {
        for (int asked = 0; asked < 10 && !bot.appraise(bot.self()).succeeds(); asked++) {
            bot.sleep(Duration.ofSeconds(1));
        }
        bot.sleep(Duration.ofSeconds(5));
    }

    ClientObject nearest(String name) {
        return bot.world()
                .nearest(Filters.namedExactly(name))
                .orElseThrow(() -> new AssertionError("no " + name + " in sight"));
    }

    ClientObject owned(String name) {
        return Stream.concat(bot.inventory().stream(), bot.world().equipment().stream())
                .filter(Filters.namedExactly(name))
                .findFirst()
                .orElseThrow();
    }

    ObjectGuid me() {
        return bot.world().player().guid();
    }

    Position here() {
        return bot.world().position(me()).orElseThrow();
    }
}
