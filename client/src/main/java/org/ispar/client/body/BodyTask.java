package org.ispar.client.body;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Task;
import org.ispar.client.movement.Locomotion;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.FloatProperty;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** The character, during one action. */
public record BodyTask(Task task, Readiness readiness, Locomotion locomotion) {
    /** From here the server's own lead is short and straight. */
    public static final float NEAR_METRES = 3;

    /** Creates and positions travel in a later bundle than the answer that they belong to. */
    private static final Duration NEXT_BUNDLE = Duration.ofMillis(500);

    public WorldSnapshot world() {
        return task.world();
    }

    public ObjectGuid guid() {
        return world().player().guid();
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
        int teleports = readiness.teleports();
        // A thing on a shelf has no path to it, but may be in the server's reach; and a portal may
        // take the character on the way.
        return locomotion
                .approach(task, place, Math.max(metres, Locomotion.ARMS_LENGTH))
                .exceptionallyCompose(failure ->
                        (readiness.teleports() == teleports
                                        ? !Failures.is(failure, Reason.CANCELLED)
                                                && world().distanceTo(place).orElse(0)
                                                        <= NEAR_METRES
                                        : Filters.portal().test(thing))
                                ? task.done()
                                : CompletableFuture.failedFuture(failure));
    }

    /**
     * The creature, chest or corpse that a thing is in, at most a pack deep; else the thing itself.
     */
    public ClientObject outermost(ClientObject thing) {
        return holderOrItself(holderOrItself(now(thing)));
    }

    /** Waits for the rest of an answer, if the server sends any. */
    public CompletableFuture<WorldSnapshot> settle(Predicate<WorldSnapshot> isWhole) {
        return task.comes("in full", NEXT_BUNDLE, isWhole).thenApply(_ -> world());
    }

    /** The server says where things are before it says what they are. */
    public CompletableFuture<List<ClientObject>> described(List<ObjectGuid> guids) {
        return settle(world -> guids.stream().allMatch(guid -> world.object(guid).isPresent()))
                .thenApply(_ -> existing(guids));
    }

    /** Those of some things that still exist, each once. */
    public List<ClientObject> existing(List<ObjectGuid> guids) {
        var world = world();
        return guids.stream().distinct().flatMap(guid -> world.object(guid).stream()).toList();
    }

    private ClientObject holderOrItself(ClientObject thing) {
        return thing.container().or(thing::wielder).flatMap(world()::object).orElse(thing);
    }
}
