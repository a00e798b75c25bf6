package org.ispar.cli.swarm;

import java.time.Duration;
import java.util.Set;
import java.util.SplittableRandom;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.client.Ispar;
import org.ispar.client.abilities.MoveKey;

/** The built-in behaviour: once a second, walk, talk or move an item. */
final class Routine implements Behaviour {
    private static final Duration PERIOD = Duration.ofSeconds(1);

    /** A small circle, so that a bot stays where it started. */
    private static final Set<MoveKey> STROLL =
            Set.of(MoveKey.FORWARD, MoveKey.TURN_LEFT, MoveKey.WALK);

    @Override
    public void play(int number) {
        var random = new SplittableRandom(number);
        try (var bot = Ispar.connect()) {
            var next = bot.world().time().plusNanos(random.nextLong(PERIOD.toNanos()));
            for (boolean walking = false; ; next = next.plus(PERIOD)) {
                bot.sleep(next.minus(bot.world().time()));
                if (walking) {
                    bot.stop().succeeds();
                }
                int choice = random.nextInt(3);
                walking = choice == 0;
                var action =
                        walking ? bot.steer(STROLL) : choice == 1 ? moveAnItem(bot) : talk(bot);
                action.succeeds();
            }
        }
    }

    private static Action<?> talk(Bot bot) {
        return bot.say("Hello at " + bot.world().time().toSeconds() + " s.");
    }

    private static Action<?> moveAnItem(Bot bot) {
        var world = bot.world();
        var items = world.contents(world.player().guid()).items();
        return items.isEmpty() ? talk(bot) : bot.move(items.getLast(), bot.self(), 0);
    }
}
