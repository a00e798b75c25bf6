package org.ispar.client.actions.items;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.ispar.client.actions.asking.Actor;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.inventory.MergeStacks;
import org.ispar.protocol.message.inventory.SetStackSize;
import org.ispar.protocol.message.inventory.SplitToContainer;
import org.ispar.protocol.message.inventory.SplitToGround;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** Splits and merges stacks that are within reach. */
public final class Stacks {
    private Stacks() {}

    public static int requireSome(int count) {
        if (count < 1) {
            throw Actor.impossible("The count must be 1 or more, not " + count + ".");
        }
        return count;
    }

    public static CompletableFuture<ClientObject> split(
            Actor actor, ClientObject stack, int count) {
        var world = actor.world();
        var pack =
                actor.now(stack)
                        .container()
                        .filter(_ -> world.isCarried(stack.guid()))
                        .flatMap(world::object)
                        .filter(own -> Packs.hasRoom(world, own, stack))
                        .map(ClientObject::guid)
                        .or(() -> Packs.withRoom(world, stack))
                        .orElseThrow(() -> Packs.noRoom(stack));
        return split(actor, stack, count, pack);
    }

    public static CompletableFuture<ClientObject> split(
            Actor actor, ClientObject stack, int count, ObjectGuid container) {
        return part(
                actor,
                stack,
                count,
                new SplitToContainer(stack.guid(), container, 0, requireSome(count)));
    }

    public static CompletableFuture<ClientObject> drop(Actor actor, ClientObject stack, int count) {
        return count == actor.now(stack).stackSize()
                ? Moves.drop(actor, stack)
                : part(actor, stack, count, new SplitToGround(stack.guid(), requireSome(count)));
    }

    /** As many as fit. */
    public static CompletableFuture<ClientObject> merge(
            Actor actor, ClientObject source, ClientObject target) {
        int room = target.maxStackSize() - actor.now(target).stackSize();
        if (room <= 0) {
            throw Actor.impossible(
                    "The "
                            + target.name()
                            + (target.maxStackSize() == 1 ? " doesn't stack." : " stack is full."));
        }
        return merge(actor, source, Math.min(room, actor.now(source).stackSize()), target);
    }

    public static CompletableFuture<ClientObject> merge(
            Actor actor, ClientObject source, int count, ClientObject target) {
        if (source.guid().equals(target.guid())) {
            throw Actor.impossible("A stack can't be merged into itself.");
        }
        return new ItemRequest(
                        "to merge the " + source.name(),
                        new MergeStacks(source.guid(), target.guid(), requireSome(count)),
                        List.of(source.guid(), target.guid()))
                .send(
                        actor,
                        news ->
                                news instanceof SetStackSize size
                                        && size.item().equals(target.guid()))
                .thenApply(_ -> actor.now(target));
    }

    private static CompletableFuture<ClientObject> part(
            Actor actor, ClientObject stack, int count, GameAction message) {
        var parting = new Parting(actor.world(), stack, count);
        return new ItemRequest("to split the " + stack.name(), message, stack.guid())
                .send(actor, parting)
                .thenApply(parting::newStack);
    }

    /**
     * The old stack shrinks and a new one is described, in either order. Only its kind and size
     * tell the new one.
     */
    private static final class Parting implements Predicate<Object> {
        private final WorldSnapshot before;
        private final ClientObject stack;
        private final int count;
        private boolean hasShrunk;
        private @Nullable ObjectGuid made;

        Parting(WorldSnapshot before, ClientObject stack, int count) {
            this.before = before;
            this.stack = stack;
            this.count = count;
        }

        @Override
        public boolean test(Object news) {
            hasShrunk |= news instanceof SetStackSize size && size.item().equals(stack.guid());
            if (news instanceof CreateObject create
                    && create.weenie().wcid().equals(stack.weenieClass())
                    && Integer.valueOf(count).equals(create.weenie().stackSize())
                    && before.object(create.guid()).isEmpty()) {
                made = create.guid();
            }
            return hasShrunk && made != null;
        }

        ClientObject newStack(WorldSnapshot world) {
            return world.object(made == null ? ObjectGuid.NONE : made)
                    .orElseThrow(() ->
                            Actor.impossible(
                                    "The new stack of " + stack.name() + " has gone already."));
        }
    }
}
