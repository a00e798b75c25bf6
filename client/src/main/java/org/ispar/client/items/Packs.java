package org.ispar.client.items;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ispar.client.ActionException;
import org.ispar.client.action.Failures;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Trade;

/**
 * Finds room. The server doesn't: it tries only the pack that it is told, and ACE may lose a
 * wielded thing that doesn't fit.
 */
public final class Packs {
    private Packs() {}

    /** The main pack, or else the first side pack, that can take a thing. */
    public static Optional<ObjectGuid> withRoom(WorldSnapshot world, ClientObject item) {
        var player = world.player().guid();
        return Stream.concat(world.object(player).stream(), world.contents(player).packs().stream())
                .filter(pack -> hasRoom(world, pack, item))
                .map(ClientObject::guid)
                .findFirst();
    }

    public static ActionException noRoom(ClientObject item) {
        return Failures.impossible("No pack has room for the " + item.name() + ".");
    }

    static boolean hasRoom(WorldSnapshot world, ClientObject container, ClientObject item) {
        var contents = world.contents(container.guid());
        return takesSideSlot(item)
                ? contents.packs().size() < container.packCapacity()
                : contents.items().size() < container.itemCapacity();
    }

    /** Another stack in the packs that all of this one would fit into. */
    static Optional<ClientObject> stackWithRoom(WorldSnapshot world, ClientObject stack) {
        var offered = world.player().trade().map(Trade::offered).orElse(List.of());
        return world.inventory().stream()
                .filter(other ->
                        !other.guid().equals(stack.guid())
                                && other.weenieClass().equals(stack.weenieClass())
                                && other.name().equals(stack.name())
                                && stack.stackSize() <= other.maxStackSize() - other.stackSize()
                                && !offered.contains(other.guid()))
                .findFirst();
    }

    static boolean takesSideSlot(ClientObject item) {
        return item.type().has(ItemType.CONTAINER)
                || item.flags().has(ObjectFlags.REQUIRES_PACK_SLOT);
    }
}
