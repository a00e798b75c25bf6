package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.client.ConnectionException;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.PhysicsState;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * Plays a character by itself: it stays alive, buffs, fights, loots and follows a route, in that
 * order of urgency. It sells and salvages only what it has itself looted under such a rule, drops
 * nothing, and attacks no player. One instance is one hunt.
 *
 * <pre>{@code
 * var plan = HuntPlan.here().withLoot(LootProfile.read(Path.of("mine.utl")));
 * IO.println(new Hunter(bot, plan, IO::println).run(Duration.ofHours(1)));
 * }</pre>
 */
public final class Hunter {
    /** How often the duties are asked whether something more urgent has come up. */
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(250);

    /**
     * Steps that end at once, one after another, mean a fault somewhere. It must not cost a core.
     */
    private static final int MOST_STEPS_A_LOOK = 100;

    private static final Duration LONGEST_LOGIN = Duration.ofSeconds(100);

    private final Bot bot;
    private final ObjectGuid character;
    private final HuntContext hunt;
    private final HuntTally tally;
    private final Queue<Event> events = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean hasStarted = new AtomicBoolean();
    private volatile Consumer<HuntReport> onStep = _ -> {};
    private volatile HuntReport report;
    private volatile @Nullable String stopReason;
    private volatile @Nullable Action<?> running;

    private Duration start = Duration.ZERO;
    private Duration length = Duration.ZERO;
    private Duration lastInWorld = Duration.ZERO;
    private long startingExperience;

    /**
     * Makes one for a character that is in the world.
     *
     * @param notices hears, on the hunter's thread, of what goes wrong or is left undone
     * @throws ActionException if no character is in the world
     */
    public Hunter(Bot bot, HuntPlan plan, Consumer<String> notices) {
        this.character = bot.self().guid();
        this.bot = bot;
        this.hunt = new HuntContext(bot, plan, notices);
        this.tally = hunt.tally;
        this.report = new HuntReport(tally);
    }

    /** Has a listener told, on the hunter's thread, whenever it begins something else. */
    public void onStep(Consumer<HuntReport> listener) {
        onStep = listener;
    }

    /** What it is doing and has done. Any thread may ask. */
    public HuntReport report() {
        return report;
    }

    /** Ends the hunt at once, leaving the character as it stands. Any thread may call it. */
    public void stop(String why) {
        stopReason = why;
        var action = running;
        if (action != null) {
            action.cancel();
        }
    }

    /**
     * Hunts on the calling thread until the time is up, it is stopped, or it can't go on. The
     * report says which. It waits out a lost connection if the bot reconnects.
     *
     * @throws IllegalStateException if it has been run before
     */
    public HuntReport run(Duration time) {
        if (hasStarted.getAndSet(true)) {
            throw new IllegalStateException("a hunter runs only once");
        }
        start = hunt.now();
        length = time;
        startingExperience = bot.world().player().totalExperience();
        try (var _ = bot.on(Duties.HEARD, events::add)) {
            hunt();
        } catch (HuntContext.Ended end) {
            finish(String.valueOf(end.getMessage()), end.isFailure);
        } catch (ConnectionException lost) {
            finish(
                    Objects.requireNonNullElse(stopReason, String.valueOf(lost.getMessage())),
                    stopReason == null);
        } catch (RuntimeException fault) {
            finish("something unexpected happened: " + fault, true);
            throw fault;
        } finally {
            if (!tally.isOver) {
                finish("it was interrupted", true);
            }
        }
        return report;
    }

    private void hunt() {
        var duties = new Duties(hunt);
        var lastBusy = hunt.now();
        var countedSince = lastBusy;
        int steps = 0;
        while (true) {
            var world = look(duties);
            var offer = isAble(world) ? duties.mostUrgent(world) : Optional.<Duties.Offer>empty();
            if (offer.isEmpty()) {
                show("Waiting", whyWaiting(world));
                lastBusy = hunt.now();
                bot.waitUntil(_ -> stopReason != null, BETWEEN_LOOKS);
                continue;
            }
            if (world.time().minus(countedSince).compareTo(BETWEEN_LOOKS) > 0) {
                countedSince = world.time();
                steps = 0;
            } else if (++steps > MOST_STEPS_A_LOOK) {
                bot.sleep(BETWEEN_LOOKS);
                continue;
            }
            // What turned up during a wait counts as having been there for all of it.
            tally.idleTime = tally.idleTime.plus(hunt.now().minus(lastBusy));
            take(offer.get().step(), offer.get().rank(), duties);
            hunt.stepEnded();
            lastBusy = hunt.now();
        }
    }

    private <T> void take(Step<T> step, int rank, Duties duties) {
        show(step.doing, step.why);
        var action = step.start == null ? null : step.start.get();
        running = action;
        try {
            while (true) {
                bot.waitUntil(
                        world ->
                                stopReason != null
                                        || (action != null && action.isDone())
                                        || (isAble(world) && step.isOver.test(world)),
                        BETWEEN_LOOKS);
                var world = look(duties);
                if (action != null && action.isDone()) {
                    settle(step, action);
                    return;
                }
                if (isAble(world) && step.isOver.test(world)) {
                    step.onOver.run();
                    return;
                }
                if (step.isInterruptible
                        && (!isAble(world) || duties.moreUrgentThan(rank, world).isPresent())) {
                    return;
                }
            }
        } finally {
            running = null;
            if (action != null) {
                action.cancel();
            }
        }
    }

    private <T> void settle(Step<T> step, Action<T> action) {
        T result;
        try {
            result = action.await();
        } catch (ActionException failure) {
            if (failure.reason() != ActionException.Reason.CANCELLED && isAble(bot.world())) {
                step.onFailure.accept(failure);
            }
            return;
        } catch (ConnectionException _) {
            // If it has ended for good, the next wait says so.
            return;
        }
        step.onSuccess.accept(result);
    }

    /** Takes in what has happened, and ends the hunt if it is time. */
    private WorldSnapshot look(Duties duties) {
        var world = bot.world();
        count(world);
        for (var event = events.poll(); event != null; event = events.poll()) {
            duties.hear(event);
        }
        report = new HuntReport(tally);
        var stopped = stopReason;
        if (stopped != null || tally.time.compareTo(length) >= 0) {
            boolean isCutOff = stopped == null && (!bot.isConnected() || bot.isServerSilent());
            throw isCutOff
                    ? HuntContext.failure("the time is up, and the server doesn't answer")
                    : new HuntContext.Ended(stopped == null ? "the time is up" : stopped, false);
        }
        requireSameCharacter(world);
        return world;
    }

    /** A new login passes the list of characters too, but doesn't stay there. */
    private void requireSameCharacter(WorldSnapshot world) {
        if (world.isInWorld() || !bot.isConnected()) {
            lastInWorld = world.time();
        }
        if (world.isInWorld()
                ? !world.player().guid().equals(character)
                : world.time().minus(lastInWorld).compareTo(LONGEST_LOGIN) > 0) {
            throw HuntContext.failure("the character has logged off");
        }
    }

    private void count(WorldSnapshot world) {
        tally.time = world.time().minus(start);
        if (world.isInWorld()) {
            tally.experience =
                    Math.max(
                            tally.experience,
                            world.player().totalExperience() - startingExperience);
        }
    }

    private boolean isAble(WorldSnapshot world) {
        return bot.isConnected()
                && !bot.isServerSilent()
                && world.position(world.player().guid()).isPresent()
                && world.player().health().current() > 0
                && world.entities()
                        .entity(world.player().guid())
                        .filter(self -> self.state().has(PhysicsState.HIDDEN))
                        .isEmpty();
    }

    private String whyWaiting(WorldSnapshot world) {
        if (!bot.isConnected() || bot.isServerSilent()) {
            return "the server doesn't answer";
        }
        if (isAble(world)) {
            return "no monster is in range";
        }
        return world.isInWorld() && world.player().health().current() <= 0
                ? "it is dead"
                : "it is in portal space";
    }

    private void show(String doing, String why) {
        if (!doing.equals(tally.doing) || !why.equals(tally.why)) {
            tally.doing = doing;
            tally.why = why;
            report = new HuntReport(tally);
            onStep.accept(report);
        }
    }

    private void finish(String why, boolean hasFailed) {
        count(bot.world());
        tally.isOver = true;
        tally.hasFailed = hasFailed;
        show(
                "Stopped",
                why
                        + hunt.ownCorpse
                                .awaited()
                                .filter(_ -> hasFailed)
                                .map(place -> ". It last died at " + place)
                                .orElse(""));
    }
}
