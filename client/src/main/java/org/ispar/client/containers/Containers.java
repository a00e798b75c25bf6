package org.ispar.client.containers;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Request;
import org.ispar.client.body.BodyTask;
import org.ispar.client.use.Uses;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.inventory.StopViewingContents;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Opens and closes chests and corpses. */
public final class Containers {
    /** A chest closes half-way through its animation. */
    private static final Duration CLOSING = Duration.ofSeconds(2);

    private Containers() {}

    public static CompletableFuture<List<ClientObject>> open(
            BodyTask body, ClientObject container) {
        var guid = container.guid();
        if (Filters.door().test(container)) {
            return body.approach(container)
                    .thenCompose(world ->
                            Uses.isOpenDoor(world, guid)
                                    ? body.task().done()
                                    : Uses.use(body, container))
                    .thenApply(_ -> List.of());
        }
        Checks.require(
                Uses.holdsThings(container), "The " + container.name() + " can't be opened.");
        if (!body.outermost(container).guid().equals(guid)) {
            return reach(body, container).thenApply(world -> world.contents(guid).all());
        }
        // To use an open container is to close it.
        if (Uses.isOpenContainer(body.world(), guid)) {
            return described(body, guid);
        }
        return close(body)
                .thenCompose(_ -> Uses.use(body, container))
                .thenCompose(_ -> described(body, guid));
    }

    /** Walks up to a thing, and opens the chest or corpse that it is in. */
    public static CompletableFuture<WorldSnapshot> reach(BodyTask body, ClientObject thing) {
        var outermost = body.outermost(thing);
        return !outermost.guid().equals(thing.guid()) && Uses.holdsThings(outermost)
                ? reachInto(body, outermost)
                : body.approach(thing);
    }

    /** Walks up to a container, and opens it if it isn't carried. */
    public static CompletableFuture<WorldSnapshot> reachInto(
            BodyTask body, ClientObject container) {
        if (body.outermost(container).guid().equals(body.guid())) {
            return body.task().done();
        }
        return open(body, container).thenCompose(_ -> body.approach(container));
    }

    /** ACE says nothing if the container is no longer open to this character, which is as good. */
    public static CompletableFuture<WorldSnapshot> close(BodyTask body) {
        var open = body.world().player().openContainer();
        if (open.isEmpty()) {
            return body.task().done();
        }
        return body.task()
                .exchange(
                        Request.immediate("the closing", new StopViewingContents(open.get()))
                                .takingUpTo(CLOSING)
                                .doneWhenWorld(
                                        world -> !world.player().openContainer().equals(open)))
                .thenApply(Answer::world);
    }

    /** What is in a container, once all that the server listed has been described. */
    public static CompletableFuture<List<ClientObject>> described(
            BodyTask body, ObjectGuid container) {
        return body.settle(world -> world.contents(container).isComplete())
                .thenApply(world -> world.contents(container).all());
    }
}
