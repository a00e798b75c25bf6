package org.ispar.practice.items;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Sound;
import org.ispar.practice.character.StanceRules;
import org.ispar.practice.content.Kind;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.PhysicsDescriptions;
import org.ispar.practice.describe.WeenieDescriptions;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.inventory.InventoryRemoveObject;
import org.ispar.protocol.message.inventory.PutInContainer;
import org.ispar.protocol.message.inventory.ViewContents;
import org.ispar.protocol.message.inventory.Wield;

/** The steps by which a thing comes to a player or leaves it, each with its messages. */
public final class ItemTransfers {
    private final GameWorld world;
    private final StanceRules stances;

    public ItemTransfers(GameWorld world, StanceRules stances) {
        this.world = world;
        this.stances = stances;
    }

    /** How many more items fit in the main pack and the side packs together. */
    public static int freeSlots(ServerPlayer player) {
        return withPacks(player).mapToInt(pack -> pack.itemCapacity() - pack.items().size()).sum();
    }

    public static boolean haveRoom(ServerPlayer player, Collection<Kind> kinds) {
        long packs = kinds.stream().filter(kind -> kind == Kind.PACK).count();
        return kinds.size() - packs <= freeSlots(player)
                && packs <= player.packCapacity() - player.packs().size();
    }

    /** Creates a thing, and what it holds, for a client that may not have it. */
    public static void show(ServerPlayer player, Thing item) {
        player.send(PhysicsDescriptions.create(item));
        if (item.kind() == Kind.PACK) {
            player.tell(new ViewContents(item.guid(), WeenieDescriptions.contents(item)));
            item.contents().forEach(inner -> player.send(PhysicsDescriptions.create(inner)));
        }
    }

    /**
     * Puts a thing first in the first pack with room. The caller has made sure that there is one.
     */
    public void receive(ServerPlayer player, Thing item) {
        var pack =
                withPacks(player).filter(each -> each.hasRoomFor(item)).findFirst().orElseThrow();
        pack.insert(item, 0);
        show(player, item);
        player.tell(
                new PutInContainer(item.guid(), pack.guid(), 0, WeenieDescriptions.slotKind(item)));
        Announce.burden(player);
    }

    /** Uses up some of a stack, or all of it. */
    public void consume(ServerPlayer player, Thing stack, int amount) {
        if (amount < stack.stackSize()) {
            resize(player, stack, -amount);
        } else {
            remove(player, stack);
        }
        Announce.burden(player);
    }

    /** Ends a thing that the player has, or has open. */
    public void remove(ServerPlayer player, Thing item) {
        unequip(player, item);
        player.send(new InventoryRemoveObject(item.guid()));
        world.registry().destroy(item);
    }

    /** Takes a thing out of a player's hands or packs, for another place. */
    public void release(ServerPlayer player, Thing item) {
        unequip(player, item);
        item.detach();
        Announce.property(player, item, GuidProperty.CONTAINER, ObjectGuid.NONE);
        Announce.burden(player);
    }

    public static void resize(ServerPlayer player, Thing stack, int by) {
        stack.setStackSize(stack.stackSize() + by);
        Announce.stackSize(stack.isInWorld() ? stack.watchers() : List.of(player), stack);
    }

    public static void announceCoins(ServerPlayer player) {
        Announce.property(player, IntProperty.COIN_VALUE, player.coins());
    }

    /** Takes a thing off, if it is on. It is then nowhere. */
    void unequip(ServerPlayer player, Thing item) {
        if (item.wielder() == null) {
            return;
        }
        boolean wasSeen = player.holds(item);
        item.detach();
        announceUnworn(player, item);
        Announce.model(player);
        player.send(Announce.pickup(item));
        Announce.sound(player, Sound.UNWIELD_OBJECT);
        if (wasSeen) {
            Announce.to(Announce.otherWatchers(player), Announce.deletion(item));
        }
        stances.suitWeapon(player, item);
    }

    void equip(ServerPlayer player, Thing item) {
        player.equip(item);
        announceUnworn(player, item);
        player.tell(new Wield(item.guid(), item.location()));
        if (player.holds(item)) {
            Announce.inHand(player, item);
        }
        Announce.model(player);
        Announce.sound(player, Sound.WIELD_OBJECT);
        stances.suitWeapon(player, item);
    }

    /** ACE says this just before a wield too, and the wield then overrules it. */
    private static void announceUnworn(ServerPlayer player, Thing item) {
        Announce.property(player, item, GuidProperty.WIELDER, ObjectGuid.NONE);
        Announce.property(player, item, IntProperty.CURRENT_WIELDED_LOCATION, 0);
    }

    private static Stream<Thing> withPacks(ServerPlayer player) {
        return Stream.concat(Stream.of(player), player.packs().stream());
    }
}
