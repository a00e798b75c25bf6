package org.ispar.practice.items;

import java.util.List;
import java.util.function.Supplier;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.Sound;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.Slots;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.Bodies;
import org.ispar.practice.describe.Weenies;
import org.ispar.practice.scene.Scene;
import org.ispar.practice.scene.Subject;
import org.ispar.practice.truth.Player;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.inventory.DropItem;
import org.ispar.protocol.message.inventory.MoveItem;
import org.ispar.protocol.message.inventory.PutInContainer;
import org.ispar.protocol.message.inventory.PutInWorld;
import org.ispar.protocol.message.inventory.ViewContents;
import org.ispar.protocol.message.inventory.WieldItem;
import org.jspecify.annotations.Nullable;

/** Moving a whole thing: between packs, up from the ground, down again, and on and off the body. */
public final class Moves implements Subject {
    private final Scene scene;
    private final Belongings belongings;
    private final Handling handling;

    public Moves(Scene scene, Belongings belongings, Handling handling) {
        this.scene = scene;
        this.belongings = belongings;
        this.handling = handling;
    }

    @Override
    public boolean handle(Player player, GameAction action) {
        switch (action) {
            case MoveItem request -> move(player, request);
            case DropItem(var item) -> drop(player, item);
            case WieldItem request -> wield(player, request);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** The server doesn't make room: what is in the way must come off first. */
    static @Nullable Refusal whyNotWield(Player player, Thing item, EquipMask location) {
        if (!Slots.locationOf(item.template()).hasAny(location)) {
            return Refusal.after(WeenieError.INVALID_INVENTORY_LOCATION);
        }
        return player.equipment().stream()
                        .anyMatch(worn -> Slots.clash(item.template(), worn.template()))
                ? Refusal.SILENT
                : null;
    }

    private void move(Player player, MoveItem request) {
        var item = scene.accessible(player, request.item());
        var container = scene.accessible(player, request.container());
        if (item == null || container == null) {
            Refusal.saying(item == null ? "Source item not found!" : "Target container not found!")
                    .send(player, request.item());
            return;
        }
        handling.between(
                player,
                item,
                container,
                () -> whyNotMove(player, item, container),
                () -> put(player, item, container, request.slot()));
    }

    private static @Nullable Refusal whyNotMove(Player player, Thing item, Thing container) {
        var refusal = Handling.whyNotTake(player, item, item.stackSize());
        refusal = refusal == null ? Handling.whyNotPut(player, item, container) : refusal;
        return refusal == null && !container.hasRoomFor(item) ? Handling.noRoom(item) : refusal;
    }

    private void put(Player player, Thing item, Thing container, int slot) {
        boolean had = player.owns(item);
        var witnesses = scene.sight().lift(item);
        belongings.unequip(player, item);
        container.insert(item, slot);
        var list = item.kind() == Kind.PACK ? container.packs() : container.items();
        Announce.property(player, item, GuidProperty.CONTAINER, container.guid());
        player.tell(
                new PutInContainer(
                        item.guid(), container.guid(), list.indexOf(item), Weenies.slotKind(item)));
        if (!had || !player.owns(item)) {
            finishReaching(player, item, had, witnesses);
        }
    }

    private static void finishReaching(
            Player player, Thing item, boolean had, List<Player> witnesses) {
        Announce.burden(player);
        if (item.withAllItHolds().anyMatch(each -> each.kind() == Kind.COINS)) {
            Belongings.announceCoins(player);
        }
        if (!had && item.kind() == Kind.PACK) {
            player.tell(new ViewContents(item.guid(), Weenies.contents(item)));
            item.contents().forEach(inner -> player.send(Bodies.create(inner)));
        }
        Handling.straighten(player, had ? Sound.DROP_ITEM : Sound.PICK_UP_ITEM);
        if (!witnesses.isEmpty()) {
            Announce.to(witnesses, Announce.pickup(item));
        }
    }

    private void drop(Player player, ObjectGuid guid) {
        var item = scene.owned(player, guid);
        if (item == null) {
            Refusal.saying("Item not found!").send(player, guid);
            return;
        }
        handling.downwards(
                player,
                item,
                () -> Handling.whyNotPartWith(player, item),
                () -> {
                    belongings.release(player, item);
                    Announce.property(player, item, GuidProperty.CONTAINER, ObjectGuid.NONE);
                    player.tell(new PutInWorld(guid));
                    handling.setDown(player, item);
                    player.send(Announce.whereabouts(item, true));
                    if (item.withAllItHolds().anyMatch(each -> each.kind() == Kind.COINS)) {
                        Belongings.announceCoins(player);
                    }
                    Handling.straighten(player, Sound.DROP_ITEM);
                });
    }

    private void wield(Player player, WieldItem request) {
        var item = scene.accessible(player, request.item());
        if (item == null) {
            Refusal.saying("Item not found!").send(player, request.item());
            return;
        }
        Supplier<@Nullable Refusal> check =
                () -> {
                    var refusal = Handling.whyNotTake(player, item, item.stackSize());
                    return refusal == null
                            ? whyNotWield(player, item, request.location())
                            : refusal;
                };
        handling.between(
                player,
                item,
                player,
                check,
                () -> {
                    boolean had = player.owns(item);
                    var witnesses = scene.sight().lift(item);
                    if (!witnesses.isEmpty()) {
                        Announce.to(witnesses, Announce.pickup(item));
                    }
                    belongings.equip(player, item);
                    if (!had) {
                        finishReaching(player, item, false, List.of());
                    }
                });
    }
}
