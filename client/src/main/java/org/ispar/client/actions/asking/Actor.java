package org.ispar.client.actions.asking;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.action.Task;
import org.ispar.client.movement.Locomotion;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.WeenieError;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** The character, during one action. */
public record Actor(Task task, Body body) {
    /** For an answer that needs no walk or animation. It allows for several resends. */
    public static final Duration PROMPT = Duration.ofSeconds(15);

    /** ACE gives up on leading the character to a thing after 15 s, and an animation follows. */
    public static final Duration AFTER_A_WALK = Duration.ofSeconds(30);

    /** From here the server's own lead is short and straight. */
    public static final float NEAR_METRES = 3;

    /** The longest that ACE stays busy is a recall, of about 20 s. */
    private static final Duration BUSY_PATIENCE = Duration.ofSeconds(30);

    private static final Duration FIRST_RETRY = Duration.ofMillis(300);
    private static final Duration SLOWEST_RETRY = Duration.ofSeconds(2);

    /** ACE refuses a portal for 3.5 s after the last, and says so only once in that time. */
    private static final Duration BETWEEN_PORTALS = Duration.ofMillis(3600);

    /** For what follows an answer in the same tick of the server's, if no packet is lost. */
    private static final Duration FOLLOW_UP = Duration.ofSeconds(5);

    public static ActionException impossible(String why) {
        return new ActionException(Reason.IMPOSSIBLE, why);
    }

    public static boolean isRefusal(Throwable failure) {
        return Task.causeOf(failure) instanceof ActionException refusal
                && refusal.reason() == Reason.REFUSED;
    }

    public static boolean isRefusal(Throwable failure, WeenieError error) {
        return Task.causeOf(failure) instanceof ActionException refusal
                && refusal.error().filter(error::equals).isPresent();
    }

    /**
     * Whether a step was refused or found impossible, so that another may be tried in its place.
     */
    public static boolean isDenial(Throwable failure) {
        return Task.causeOf(failure) instanceof ActionException denial
                && (denial.reason() == Reason.REFUSED || denial.reason() == Reason.IMPOSSIBLE);
    }

    public WorldSnapshot world() {
        return task.world();
    }

    public ObjectGuid guid() {
        return world().player().guid();
    }

    public Readiness readiness() {
        return body.readiness();
    }

    /** A thing as it is now, or as it was if it has gone; the server has the last word on that. */
    public ClientObject now(ClientObject thing) {
        return world().object(thing.guid()).orElse(thing);
    }

    /** Walks near a thing, or near whatever holds it, unless that is the character. */
    public CompletableFuture<WorldSnapshot> approach(ClientObject thing) {
        return approach(
                thing,
                (float)
                        outermost(thing)
                                .get(FloatProperty.USE_RADIUS)
                                .orElse(Locomotion.ARMS_LENGTH));
    }

    public CompletableFuture<WorldSnapshot> approach(ClientObject thing, float metres) {
        var place = outermost(thing).guid();
        int teleports = readiness().teleports();
        // A thing on a shelf has no path to it, but may be in the server's reach; and a portal may
        // take the character on the way.
        return body.locomotion()
                .approach(task, place, Math.max(metres, Locomotion.ARMS_LENGTH))
                .exceptionallyCompose(failure ->
                        world().distanceTo(place).orElse(0) <= NEAR_METRES
                                        || (readiness().teleports() != teleports
                                                && Filters.portal().test(thing))
                                ? task.done()
                                : CompletableFuture.failedFuture(failure));
    }

    /**
     * The creature, chest or corpse that a thing is in, at most a pack deep; else the thing itself.
     */
    public ClientObject outermost(ClientObject thing) {
        return holderOrItself(holderOrItself(now(thing)));
    }

    /**
     * Makes an attempt, and again for as long as the server says that it can't be done just yet.
     */
    public <T> CompletableFuture<T> persist(Supplier<CompletableFuture<T>> attempt) {
        return persist(attempt, task.nowNanos() + BUSY_PATIENCE.toNanos(), FIRST_RETRY);
    }

    /**
     * Gives the rest of an answer a moment to come; the action has succeeded even if it doesn't.
     */
    public CompletableFuture<WorldSnapshot> settle(Predicate<WorldSnapshot> whole) {
        return whole.test(world())
                ? task.done()
                : task.expect(FOLLOW_UP, _ -> whole.test(world()) ? world() : null, this::world);
    }

    /** The server says where things are before it says what they are. */
    public CompletableFuture<List<ClientObject>> described(List<ObjectGuid> guids) {
        return settle(world -> guids.stream().allMatch(guid -> world.object(guid).isPresent()))
                .thenApply(world ->
                        guids.stream().flatMap(guid -> world.object(guid).stream()).toList());
    }

    /** Does a step for each thing, one after another. */
    public <T> CompletableFuture<WorldSnapshot> forEach(
            List<T> things, Function<T, CompletableFuture<?>> step) {
        var steps = task.done();
        for (var thing : things) {
            steps = steps.thenCompose(_ -> step.apply(thing)).thenApply(_ -> world());
        }
        return steps;
    }

    private ClientObject holderOrItself(ClientObject thing) {
        return thing.container().or(thing::wielder).flatMap(world()::object).orElse(thing);
    }

    private <T> CompletableFuture<T> persist(
            Supplier<CompletableFuture<T>> attempt, long deadlineNanos, Duration delay) {
        return attempt.get()
                .exceptionallyCompose(failure -> {
                    boolean afterPortal =
                            isRefusal(failure, WeenieError.YOU_HAVE_BEEN_TELEPORTED_TOO_RECENTLY);
                    boolean passes =
                            afterPortal
                                    || isRefusal(failure, WeenieError.YOURE_TOO_BUSY)
                                    || isRefusal(failure, WeenieError.AI_REFUSE_ITEM_DURING_EMOTE)
                                    || isRefusal(
                                            failure, WeenieError.YOU_CANT_DO_THAT_WHILE_IN_THE_AIR);
                    if (!passes) {
                        return CompletableFuture.failedFuture(failure);
                    }
                    if (task.nowNanos() >= deadlineNanos) {
                        throw new ActionException(
                                Reason.TIMED_OUT,
                                "The server would not let the character act for "
                                        + BUSY_PATIENCE.toSeconds()
                                        + " s.");
                    }
                    var longer =
                            Duration.ofNanos(
                                    Math.min(delay.toNanos() * 3 / 2, SLOWEST_RETRY.toNanos()));
                    return task.pause(afterPortal ? BETWEEN_PORTALS : delay)
                            .thenCompose(_ -> persist(attempt, deadlineNanos, longer));
                });
    }
}
