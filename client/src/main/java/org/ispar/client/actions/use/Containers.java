package org.ispar.client.actions.use;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.actions.items.Moves;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.protocol.message.inventory.StopViewingContents;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Opens, empties and closes chests and corpses. */
public final class Containers {
    private Containers() {}

    public static CompletableFuture<List<ClientObject>> open(Actor actor, ClientObject container) {
        var guid = container.guid();
        if (container.flags().has(ObjectFlags.DOOR)) {
            return openDoor(actor, container).thenApply(_ -> List.of());
        }
        if (!holdsThings(container)) {
            throw Actor.impossible("The " + container.name() + " can't be opened.");
        }
        var outermost = actor.outermost(container);
        if (!outermost.guid().equals(guid)) {
            return reach(actor, container).thenApply(world -> world.contents(guid).all());
        }
        // To use an open container is to close it.
        if (actor.world().player().openContainer().filter(guid::equals).isPresent()) {
            return CompletableFuture.completedFuture(actor.world().contents(guid).all());
        }
        return close(actor)
                .thenCompose(_ -> Uses.watched(actor, container))
                .thenCompose(watch ->
                        actor.described(
                                watch.contents()
                                        .orElseThrow(() ->
                                                new ActionException(
                                                        Reason.REFUSED,
                                                        "The "
                                                                + container.name()
                                                                + " did not open."))))
                .thenApply(_ -> actor.world().contents(guid).all());
    }

    /** Walks up to a thing, and opens the chest or corpse that it is in. */
    public static CompletableFuture<WorldSnapshot> reach(Actor actor, ClientObject thing) {
        var outermost = actor.outermost(thing);
        return !outermost.guid().equals(thing.guid()) && holdsThings(outermost)
                ? reachInto(actor, outermost)
                : actor.approach(thing);
    }

    /** Walks up to a container, and opens it if it isn't carried. */
    public static CompletableFuture<WorldSnapshot> reachInto(Actor actor, ClientObject container) {
        if (actor.outermost(container).guid().equals(actor.guid())) {
            return actor.task().done();
        }
        return open(actor, container).thenCompose(_ -> actor.approach(container));
    }

    public static CompletableFuture<ClientObject> pickUp(Actor actor, ClientObject item) {
        return actor.world().isCarried(item.guid())
                ? CompletableFuture.completedFuture(actor.now(item))
                : reach(actor, item).thenCompose(_ -> Moves.stow(actor, item));
    }

    public static CompletableFuture<List<ClientObject>> loot(Actor actor, ClientObject container) {
        if (actor.world().isCarried(container.guid())) {
            throw Actor.impossible("The " + container.name() + " is carried already.");
        }
        var taken = new ArrayList<ClientObject>();
        var denials = new ArrayList<Throwable>();
        return open(actor, container)
                .thenCompose(items ->
                        actor.forEach(
                                items,
                                item ->
                                        actor.task()
                                                .done()
                                                .thenCompose(_ -> pickUp(actor, item))
                                                .thenApply(taken::add)
                                                .exceptionallyCompose(failure ->
                                                        Actor.isDenial(failure)
                                                                ? CompletableFuture.completedFuture(
                                                                        denials.add(failure))
                                                                : CompletableFuture.failedFuture(
                                                                        failure))))
                .thenCompose(_ -> close(actor))
                .thenCompose(_ ->
                        taken.isEmpty() && !denials.isEmpty()
                                ? CompletableFuture.failedFuture(denials.getFirst())
                                : CompletableFuture.completedFuture(List.copyOf(taken)));
    }

    public static CompletableFuture<WorldSnapshot> close(Actor actor) {
        var open = actor.world().player().openContainer();
        if (open.isEmpty()) {
            return actor.task().done();
        }
        actor.task().send(new StopViewingContents(open.get()));
        // ACE says nothing if the container is no longer near, or no longer open to this character.
        return actor.settle(world -> !world.player().openContainer().equals(open));
    }

    private static CompletableFuture<WorldSnapshot> openDoor(Actor actor, ClientObject door) {
        return actor.approach(door)
                .thenCompose(
                        world -> isOpen(world, door) ? actor.task().done() : Uses.use(actor, door))
                .thenCompose(_ -> actor.settle(world -> isOpen(world, door)))
                .thenApply(world -> {
                    if (!isOpen(world, door)) {
                        throw new ActionException(
                                Reason.REFUSED, "The " + door.name() + " did not open.");
                    }
                    return world;
                });
    }

    private static boolean isOpen(WorldSnapshot world, ClientObject door) {
        return world.entities()
                .entity(door.guid())
                .filter(entity -> entity.motion().command().equals(MotionCommand.ON))
                .isPresent();
    }

    private static boolean holdsThings(ClientObject thing) {
        return !thing.type().has(ItemType.CREATURE)
                && (thing.itemCapacity() > 0
                        || Filters.container().or(Filters.corpse()).test(thing));
    }
}
