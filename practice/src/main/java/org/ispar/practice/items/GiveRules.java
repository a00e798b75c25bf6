package org.ispar.practice.items;

import java.time.Duration;
import java.util.List;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.Sound;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.content.Kind;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.WeenieDescriptions;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.travel.Approaches;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.inventory.GiveItem;
import org.ispar.protocol.message.inventory.InventoryRemoveObject;
import org.ispar.protocol.message.inventory.PutInContainer;
import org.jspecify.annotations.Nullable;

/** Handing a thing to another player. The villagers accept nothing. */
public final class GiveRules implements GameRule {
    private final GameWorld world;
    private final ItemTransfers transfers;
    private final Approaches approaches;

    public GiveRules(GameWorld world, ItemTransfers transfers, Approaches approaches) {
        this.world = world;
        this.transfers = transfers;
        this.approaches = approaches;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        if (!(action instanceof GiveItem(var receiver, var guid, int amount))) {
            return false;
        }
        var target = world.accessible(player, receiver);
        var item = world.owned(player, guid);
        if (player.isBusy()) {
            MoveRefusal.BUSY.send(player, guid);
        } else if (!(target instanceof Creature) || target.equals(player) || item == null) {
            MoveRefusal.saying(item == null ? "Item not found!" : "Target not found!")
                    .send(player, guid);
        } else {
            approaches.face(
                    player,
                    target,
                    () -> {
                        if (!MoveRefusal.sent(whyNot(player, target, item, amount), player, guid)) {
                            takeOffAndGive(player, (ServerPlayer) target, item, amount);
                        }
                    },
                    () -> MoveRefusal.CANCELLED.send(player, guid));
        }
        return true;
    }

    private static @Nullable MoveRefusal whyNot(
            ServerPlayer giver, Thing target, Thing item, int amount) {
        if (!giver.owns(item) || amount <= 0 || amount > item.stackSize()) {
            return MoveRefusal.saying("Give amount not valid!");
        }
        var kept = MoveChecks.whyNotPartWith(giver, item);
        if (kept != null) {
            return kept;
        }
        if (!(target instanceof ServerPlayer receiver)
                || !receiver.hasOption(CharacterOption.LET_OTHER_PLAYERS_GIVE_YOU_ITEMS)) {
            return MoveRefusal.after(
                    WeenieError.SOMEONE_IS_NOT_ACCEPTING_GIFTS_RIGHT_NOW, target.name());
        }
        if (receiver.isBusy()) {
            return MoveRefusal.after(
                    WeenieError.SOMEONE_IS_TOO_BUSY_TO_ACCEPT_GIFTS, target.name());
        }
        boolean fits =
                ItemTransfers.haveRoom(receiver, List.of(item.kind()))
                        && receiver.canLift((long) item.burden() * amount / item.stackSize());
        return fits ? null : MoveRefusal.saying(target.name() + " can't carry that.");
    }

    /**
     * The receiver must have deleted what it saw in the giver's hand before it is told of the gift.
     */
    private void takeOffAndGive(ServerPlayer giver, ServerPlayer receiver, Thing item, int amount) {
        if (amount == item.stackSize()) {
            transfers.unequip(giver, item);
        }
        world.schedule().after(Duration.ZERO, () -> give(giver, receiver, item, amount));
    }

    private void give(ServerPlayer giver, ServerPlayer receiver, Thing item, int amount) {
        boolean whole = amount == item.stackSize();
        var gift = whole ? item : world.registry().create(item.template(), amount);
        if (whole) {
            item.detach();
            giver.send(new InventoryRemoveObject(item.guid()));
            Announce.burden(giver);
            giver.tell(
                    new PutInContainer(
                            item.guid(), receiver.guid(), 0, WeenieDescriptions.slotKind(item)));
            giver.send(Announce.deletion(item));
        } else {
            transfers.consume(giver, item, amount);
        }
        transfers.receive(receiver, gift);
        var what = (amount > 1 ? amount + " " : "") + item.name() + ".";
        giver.hear("You give " + receiver.name() + " " + what, ChatType.BROADCAST);
        receiver.hear(giver.name() + " gives you " + what, ChatType.BROADCAST);
        Announce.sound(receiver, Sound.RECEIVE_ITEM);
        if (gift.withAllItHolds().anyMatch(each -> each.kind() == Kind.COINS)) {
            ItemTransfers.announceCoins(giver);
            ItemTransfers.announceCoins(receiver);
        }
    }
}
