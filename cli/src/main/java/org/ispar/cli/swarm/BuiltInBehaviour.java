package org.ispar.cli.swarm;

import java.time.Duration;
import java.util.Set;
import java.util.SplittableRandom;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.client.ConnectionException;
import org.ispar.client.Ispar;
import org.ispar.client.abilities.MoveKey;

/** The built-in behaviour: once a second, walk, talk or move an item. */
final class BuiltInBehaviour implements Behaviour {
    private static final Duration PERIOD = Duration.ofSeconds(1);

    /** A small circle, so that a bot stays where it started. */
    private static final Set<MoveKey> STROLL =
            Set.of(MoveKey.FORWARD, MoveKey.TURN_LEFT, MoveKey.WALK);

    @Override
    public void play(int number) {
        var random = new SplittableRandom(number);
        try (var bot = Ispar.connect()) {
            var next = bot.world().time().plusNanos(random.nextLong(PERIOD.toNanos()));
            for (boolean walking = false; ; next = firstAfter(bot.world().time(), next)) {
                bot.sleep(next.minus(bot.world().time()));
                try {
                    walking = bot.world().isInWorld() && act(bot, walking, random.nextInt(3));
                } catch (ConnectionException _) {
                    // The bot may be reconnecting. If it isn't, the next sleep throws.
                    walking = false;
                }
            }
        }
    }

    /** Periods that a stall has cost are skipped: making up for them would be a burst. */
    private static Duration firstAfter(Duration now, Duration last) {
        long missed = Math.max(0, now.minus(last).dividedBy(PERIOD));
        return last.plus(PERIOD.multipliedBy(missed + 1));
    }

    /** Gives whether the bot is now walking. */
    private static boolean act(Bot bot, boolean wasWalking, int choice) {
        if (wasWalking) {
            bot.stop().succeeds();
        }
        boolean walks = choice == 0;
        var action = walks ? bot.steer(STROLL) : choice == 1 ? moveAnItem(bot) : talk(bot);
        action.succeeds();
        return walks;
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
