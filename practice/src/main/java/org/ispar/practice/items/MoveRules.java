package org.ispar.practice.items;

import java.util.List;
import java.util.function.Supplier;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.Sound;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.SlotLayout;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.PhysicsDescriptions;
import org.ispar.practice.describe.WeenieDescriptions;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.ServerPlayer;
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
public final class MoveRules implements GameRule {
    private final GameWorld world;
    private final ItemTransfers transfers;
    private final MoveChecks moveChecks;

    public MoveRules(GameWorld world, ItemTransfers transfers, MoveChecks moveChecks) {
        this.world = world;
        this.transfers = transfers;
        this.moveChecks = moveChecks;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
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
    static @Nullable MoveRefusal whyNotWield(ServerPlayer player, Thing item, EquipMask location) {
        if (!SlotLayout.locationOf(item.template()).hasAny(location)) {
            return MoveRefusal.after(WeenieError.INVALID_INVENTORY_LOCATION);
        }
        return player.equipment().stream()
                        .anyMatch(worn -> SlotLayout.clash(item.template(), worn.template()))
                ? MoveRefusal.SILENT
                : null;
    }

    private void move(ServerPlayer player, MoveItem request) {
        var item = world.accessible(player, request.item());
        var container = world.accessible(player, request.container());
        if (item == null || container == null) {
            MoveRefusal.saying(
                            item == null ? "Source item not found!" : "Target container not found!")
                    .send(player, request.item());
            return;
        }
        moveChecks.between(
                player,
                item,
                container,
                () -> whyNotMove(player, item, container),
                () -> put(player, item, container, request.slot()));
    }

    private static @Nullable MoveRefusal whyNotMove(
            ServerPlayer player, Thing item, Thing container) {
        var refusal = MoveChecks.whyNotTake(player, item, item.stackSize());
        refusal = refusal == null ? MoveChecks.whyNotPut(player, item, container) : refusal;
        return refusal == null && !container.hasRoomFor(item) ? MoveChecks.noRoom(item) : refusal;
    }

    private void put(ServerPlayer player, Thing item, Thing container, int slot) {
        boolean had = player.owns(item);
        var watchers = world.visibility().takeOutOfWorld(item);
        transfers.unequip(player, item);
        container.insert(item, slot);
        var list = item.kind() == Kind.PACK ? container.packs() : container.items();
        Announce.property(player, item, GuidProperty.CONTAINER, container.guid());
        player.tell(
                new PutInContainer(
                        item.guid(),
                        container.guid(),
                        list.indexOf(item),
                        WeenieDescriptions.slotKind(item)));
        if (!had || !player.owns(item)) {
            finishReaching(player, item, had, watchers);
        }
    }

    private static void finishReaching(
            ServerPlayer player, Thing item, boolean had, List<ServerPlayer> watchers) {
        Announce.burden(player);
        if (item.withAllItHolds().anyMatch(each -> each.kind() == Kind.COINS)) {
            ItemTransfers.announceCoins(player);
        }
        if (!had && item.kind() == Kind.PACK) {
            player.tell(new ViewContents(item.guid(), WeenieDescriptions.contents(item)));
            item.contents().forEach(inner -> player.send(PhysicsDescriptions.create(inner)));
        }
        MoveChecks.standUp(player, had ? Sound.DROP_ITEM : Sound.PICK_UP_ITEM);
        if (!watchers.isEmpty()) {
            Announce.to(watchers, Announce.pickup(item));
        }
    }

    private void drop(ServerPlayer player, ObjectGuid guid) {
        var item = world.owned(player, guid);
        if (item == null) {
            MoveRefusal.saying("Item not found!").send(player, guid);
            return;
        }
        moveChecks.bendDown(
                player,
                item,
                () -> MoveChecks.whyNotPartWith(player, item),
                () -> {
                    transfers.release(player, item);
                    Announce.property(player, item, GuidProperty.CONTAINER, ObjectGuid.NONE);
                    player.tell(new PutInWorld(guid));
                    moveChecks.setDown(player, item);
                    player.send(Announce.positionUpdate(item, true));
                    if (item.withAllItHolds().anyMatch(each -> each.kind() == Kind.COINS)) {
                        ItemTransfers.announceCoins(player);
                    }
                    MoveChecks.standUp(player, Sound.DROP_ITEM);
                });
    }

    private void wield(ServerPlayer player, WieldItem request) {
        var item = world.accessible(player, request.item());
        if (item == null) {
            MoveRefusal.saying("Item not found!").send(player, request.item());
            return;
        }
        Supplier<@Nullable MoveRefusal> check =
                () -> {
                    var refusal = MoveChecks.whyNotTake(player, item, item.stackSize());
                    return refusal == null
                            ? whyNotWield(player, item, request.location())
                            : refusal;
                };
        moveChecks.between(
                player,
                item,
                player,
                check,
                () -> {
                    boolean had = player.owns(item);
                    var watchers = world.visibility().takeOutOfWorld(item);
                    if (!watchers.isEmpty()) {
                        Announce.to(watchers, Announce.pickup(item));
                    }
                    transfers.equip(player, item);
                    if (!had) {
                        finishReaching(player, item, false, List.of());
                    }
                });
    }
}
