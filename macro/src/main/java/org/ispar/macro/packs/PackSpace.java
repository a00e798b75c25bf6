package org.ispar.macro.packs;

import java.util.stream.Stream;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Where loot can go. */
public final class PackSpace {
    private PackSpace() {}

    public static int freeSlots(WorldSnapshot world) {
        return packs(world).mapToInt(pack -> freeSlots(world, pack)).sum();
    }

    /** Takes some of a stack, or all of it, which may join a carried stack. */
    public static Action<ClientObject> take(Bot bot, ClientObject thing, int count) {
        return count < thing.stackSize()
                ? bot.split(thing, count, withRoom(bot))
                : bot.pickUp(thing);
    }

    /** Takes a thing so that it joins no other stack. */
    public static Action<ClientObject> takeApart(Bot bot, ClientObject thing) {
        return thing.maxStackSize() > 1 ? bot.move(thing, withRoom(bot)) : bot.pickUp(thing);
    }

    /** With no room anywhere it is the main pack, and the action says why it fails. */
    private static ClientObject withRoom(Bot bot) {
        var world = bot.world();
        return packs(world)
                .filter(pack -> freeSlots(world, pack) > 0)
                .findFirst()
                .orElseGet(bot::self);
    }

    private static int freeSlots(WorldSnapshot world, ClientObject pack) {
        return Math.max(0, pack.itemCapacity() - world.contents(pack.guid()).items().size());
    }

    private static Stream<ClientObject> packs(WorldSnapshot world) {
        var player = world.player().guid();
        return Stream.concat(
                world.object(player).stream(), world.contents(player).packs().stream());
    }
}
