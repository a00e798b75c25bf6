package org.ispar.client.actions.items;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.actions.asking.Actor;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ItemType;
import org.ispar.protocol.message.inventory.ContentEntry;
import org.ispar.protocol.message.inventory.DropItem;
import org.ispar.protocol.message.inventory.GiveItem;
import org.ispar.protocol.message.inventory.MoveItem;
import org.ispar.protocol.message.inventory.PutInContainer;
import org.ispar.protocol.message.inventory.PutInWorld;
import org.ispar.protocol.message.inventory.SetStackSize;
import org.ispar.protocol.message.inventory.ViewContents;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Moves whole things that are within reach. */
public final class Moves {
    private static final Duration FOR_A_PACKS_LIST = Duration.ofSeconds(2);

    private Moves() {}

    /** Into the first pack with room, from wherever the thing is. */
    public static CompletableFuture<ClientObject> stow(Actor actor, ClientObject item) {
        var pack = Packs.withRoom(actor.world(), item);
        if (pack.isPresent()) {
            return put(actor, item, pack.get(), 0);
        }
        var stack =
                Packs.stackWithRoom(actor.world(), actor.now(item))
                        .orElseThrow(() -> Packs.noRoom(item));
        return Stacks.merge(actor, item, stack);
    }

    public static CompletableFuture<ClientObject> move(
            Actor actor, ClientObject item, ClientObject container, int slot) {
        if (slot < 0) {
            throw Actor.impossible("Slots are counted from 0, so there is no slot " + slot + ".");
        }
        if (container.itemCapacity() == 0 && container.packCapacity() == 0) {
            throw Actor.impossible(container.name() + " is not a container.");
        }
        // ACE takes the thing from where it is before it finds the container full, and then puts it
        // anywhere.
        boolean staysInside =
                actor.now(item).container().filter(container.guid()::equals).isPresent();
        if (!staysInside
                && !Packs.takesSideSlot(item)
                && !Packs.hasRoom(actor.world(), container, item)) {
            throw Actor.impossible(
                    "There is no room for the " + item.name() + " in " + container.name() + ".");
        }
        return put(actor, item, container.guid(), slot);
    }

    public static CompletableFuture<ClientObject> drop(Actor actor, ClientObject item) {
        var guid = item.guid();
        return new ItemRequest("to drop the " + item.name(), new DropItem(guid), guid)
                .send(actor, news -> news instanceof PutInWorld put && put.item().equals(guid))
                .thenCompose(_ ->
                        actor.settle(world ->
                                world.position(guid).isPresent() || world.object(guid).isEmpty()))
                .thenApply(_ -> actor.now(item));
    }

    public static CompletableFuture<WorldSnapshot> give(
            Actor actor, ClientObject item, int count, ClientObject receiver) {
        var guid = item.guid();
        return new ItemRequest(
                        "to give the " + item.name() + " to " + receiver.name(),
                        new GiveItem(receiver.guid(), guid, count),
                        guid)
                .send(
                        actor,
                        news ->
                                switch (news) {
                                    case PutInContainer put -> put.item().equals(guid);
                                    case SetStackSize rest -> rest.item().equals(guid);
                                    default -> false;
                                });
    }

    private static CompletableFuture<ClientObject> put(
            Actor actor, ClientObject item, ObjectGuid container, int slot) {
        var guid = item.guid();
        boolean wasCarried = actor.world().isCarried(guid);
        return new ItemRequest(
                        "to move the " + item.name(), new MoveItem(guid, container, slot), guid)
                .send(actor, news -> news instanceof PutInContainer put && put.item().equals(guid))
                .thenCompose(world ->
                        !wasCarried && world.isCarried(guid) && item.type().has(ItemType.CONTAINER)
                                ? contentsOf(actor, guid)
                                : actor.task().done())
                .thenApply(_ -> actor.now(item));
    }

    /** The server lists a pack, and describes what is in it, once it has been picked up. */
    private static CompletableFuture<WorldSnapshot> contentsOf(Actor actor, ObjectGuid pack) {
        return actor.task()
                .expect(
                        FOR_A_PACKS_LIST,
                        news ->
                                news instanceof ViewContents list && list.container().equals(pack)
                                        ? list
                                        : null,
                        () -> new ViewContents(pack, List.of()))
                .thenCompose(list ->
                        actor.described(list.contents().stream().map(ContentEntry::guid).toList()))
                .thenApply(_ -> actor.world());
    }
}
