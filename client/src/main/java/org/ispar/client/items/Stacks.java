package org.ispar.client.items;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.body.BodyTask;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.inventory.MergeStacks;
import org.ispar.protocol.message.inventory.SetStackSize;
import org.ispar.protocol.message.inventory.SplitToContainer;
import org.ispar.protocol.message.inventory.SplitToGround;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.world.objects.ClientObject;

/** Splits and merges stacks that are within reach. */
public final class Stacks {
    private Stacks() {}

    public static int requireSome(int count) {
        Checks.require(count >= 1, "The count must be 1 or more, not " + count + ".");
        return count;
    }

    /**
     * Has things that have just come into the packs join the stacks there, and gives where they
     * are.
     */
    public static CompletableFuture<List<ClientObject>> joinAll(
            BodyTask body, List<ClientObject> gained) {
        var homes = new ArrayList<ObjectGuid>();
        return body.task()
                .forEach(gained, item -> join(body, item).thenApply(home -> homes.add(home.guid())))
                .thenApply(_ -> body.existing(homes));
    }

    /** The thing has been gained either way, so a merge that fails only leaves it apart. */
    static CompletableFuture<ClientObject> join(BodyTask body, ClientObject gained) {
        var item = body.now(gained);
        return Packs.stackWithRoom(body.world(), item)
                .map(stack ->
                        merge(body, item, stack)
                                .exceptionallyCompose(failure ->
                                        Failures.isDenial(failure)
                                                        || Failures.is(failure, Reason.TIMED_OUT)
                                                ? CompletableFuture.completedFuture(body.now(item))
                                                : CompletableFuture.failedFuture(failure)))
                .orElseGet(() -> CompletableFuture.completedFuture(item));
    }

    public static CompletableFuture<ClientObject> split(
            BodyTask body, ClientObject stack, int count) {
        var world = body.world();
        var pack =
                body.now(stack)
                        .container()
                        .filter(_ -> world.isCarried(stack.guid()))
                        .flatMap(world::object)
                        .filter(own -> Packs.hasRoom(world, own, stack))
                        .map(ClientObject::guid)
                        .or(() -> Packs.withRoom(world, stack))
                        .orElseThrow(() -> Packs.noRoom(stack));
        return split(body, stack, count, pack);
    }

    static CompletableFuture<ClientObject> split(
            BodyTask body, ClientObject stack, int count, ObjectGuid container) {
        body.world().object(container).ifPresent(target -> Hooks.requireFits(stack, target));
        return part(
                body,
                stack,
                count,
                new SplitToContainer(stack.guid(), container, 0, requireSome(count)));
    }

    static CompletableFuture<ClientObject> drop(BodyTask body, ClientObject stack, int count) {
        return count == body.now(stack).stackSize()
                ? ItemMoves.drop(body, stack)
                : part(body, stack, count, new SplitToGround(stack.guid(), requireSome(count)));
    }

    /** As many as fit. */
    static CompletableFuture<ClientObject> merge(
            BodyTask body, ClientObject source, ClientObject target) {
        int room = target.maxStackSize() - body.now(target).stackSize();
        Checks.require(
                room > 0,
                "The "
                        + target.name()
                        + (target.maxStackSize() == 1 ? " doesn't stack." : " stack is full."));
        return merge(body, source, Math.min(room, body.now(source).stackSize()), target);
    }

    static CompletableFuture<ClientObject> merge(
            BodyTask body, ClientObject source, int count, ClientObject target) {
        Checks.require(
                !source.guid().equals(target.guid()), "A stack can't be merged into itself.");
        var purpose = "to merge the " + source.name();
        var message = new MergeStacks(source.guid(), target.guid(), requireSome(count));
        var request =
                body.world().isCarried(source.guid()) && body.world().isCarried(target.guid())
                        ? ItemRequest.withinThePacks(purpose, message, source.guid(), target.guid())
                        : ItemRequest.of(purpose, message, source.guid(), target.guid());
        int before = body.now(target).stackSize();
        return body.task()
                .ask(
                        request.doneBy(
                                SetStackSize.class,
                                size ->
                                        size.item().equals(target.guid())
                                                && size.stackSize() > before))
                .thenApply(_ -> body.now(target));
    }

    /**
     * The old stack shrinks and a new one is described, in either order. Only its kind and size
     * tell the new one.
     */
    private static CompletableFuture<ClientObject> part(
            BodyTask body, ClientObject stack, int count, GameAction message) {
        var before = body.world();
        var made = new ArrayList<ObjectGuid>();
        body.task()
                .on(
                        CreateObject.class,
                        create -> {
                            if (create.weenie().wcid().equals(stack.weenieClass())
                                    && Integer.valueOf(count).equals(create.weenie().stackSize())
                                    && before.object(create.guid()).isEmpty()) {
                                made.add(create.guid());
                            }
                        });
        return body.task()
                .ask(
                        ItemRequest.of("to split the " + stack.name(), message, stack.guid())
                                .doneBy(
                                        SetStackSize.class,
                                        size -> size.item().equals(stack.guid())))
                .thenCompose(_ -> body.settle(_ -> !made.isEmpty()))
                .thenApply(_ ->
                        body.existing(made.reversed()).stream()
                                .findFirst()
                                .orElseThrow(() ->
                                        Failures.refused(
                                                "The server made no new stack of "
                                                        + stack.name()
                                                        + ".")));
    }
}
