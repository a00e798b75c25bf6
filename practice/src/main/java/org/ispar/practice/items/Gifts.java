package org.ispar.practice.items;

import java.time.Duration;
import java.util.List;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.Sound;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.content.Kind;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.Weenies;
import org.ispar.practice.scene.Scene;
import org.ispar.practice.scene.Subject;
import org.ispar.practice.travel.Approaches;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.Player;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.inventory.GiveItem;
import org.ispar.protocol.message.inventory.InventoryRemoveObject;
import org.ispar.protocol.message.inventory.PutInContainer;
import org.jspecify.annotations.Nullable;

/** Handing a thing to another player. The villagers want nothing. */
public final class Gifts implements Subject {
    private final Scene scene;
    private final Belongings belongings;
    private final Approaches approaches;

    public Gifts(Scene scene, Belongings belongings, Approaches approaches) {
        this.scene = scene;
        this.belongings = belongings;
        this.approaches = approaches;
    }

    @Override
    public boolean handle(Player player, GameAction action) {
        if (!(action instanceof GiveItem(var receiver, var guid, int amount))) {
            return false;
        }
        var target = scene.accessible(player, receiver);
        var item = scene.owned(player, guid);
        if (player.isBusy()) {
            Refusal.BUSY.send(player, guid);
        } else if (!(target instanceof Creature) || target.equals(player) || item == null) {
            Refusal.saying(item == null ? "Item not found!" : "Target not found!")
                    .send(player, guid);
        } else {
            approaches.face(
                    player,
                    target,
                    () -> {
                        if (!Refusal.sent(whyNot(player, target, item, amount), player, guid)) {
                            takeOffAndGive(player, (Player) target, item, amount);
                        }
                    },
                    () -> Refusal.CANCELLED.send(player, guid));
        }
        return true;
    }

    private static @Nullable Refusal whyNot(Player giver, Thing target, Thing item, int amount) {
        if (!giver.owns(item) || amount <= 0 || amount > item.stackSize()) {
            return Refusal.saying("Give amount not valid!");
        }
        var kept = Handling.whyNotPartWith(giver, item);
        if (kept != null) {
            return kept;
        }
        if (!(target instanceof Player receiver)
                || !receiver.prefers(CharacterOption.LET_OTHER_PLAYERS_GIVE_YOU_ITEMS)) {
            return Refusal.after(
                    WeenieError.SOMEONE_IS_NOT_ACCEPTING_GIFTS_RIGHT_NOW, target.name());
        }
        if (receiver.isBusy()) {
            return Refusal.after(WeenieError.SOMEONE_IS_TOO_BUSY_TO_ACCEPT_GIFTS, target.name());
        }
        boolean fits =
                Belongings.haveRoom(receiver, List.of(item.kind()))
                        && receiver.canLift((long) item.burden() * amount / item.stackSize());
        return fits ? null : Refusal.saying(target.name() + " can't carry that.");
    }

    /**
     * The receiver must have deleted what it saw in the giver's hand before it is told of the gift.
     */
    private void takeOffAndGive(Player giver, Player receiver, Thing item, int amount) {
        if (amount == item.stackSize()) {
            belongings.unequip(giver, item);
        }
        scene.schedule().after(Duration.ZERO, () -> give(giver, receiver, item, amount));
    }

    private void give(Player giver, Player receiver, Thing item, int amount) {
        boolean whole = amount == item.stackSize();
        var gift = whole ? item : scene.realm().create(item.template(), amount);
        if (whole) {
            item.detach();
            giver.send(new InventoryRemoveObject(item.guid()));
            Announce.burden(giver);
            giver.tell(new PutInContainer(item.guid(), receiver.guid(), 0, Weenies.slotKind(item)));
            giver.send(Announce.deletion(item));
        } else {
            belongings.consume(giver, item, amount);
        }
        belongings.receive(receiver, gift);
        var what = (amount > 1 ? amount + " " : "") + item.name() + ".";
        giver.hear("You give " + receiver.name() + " " + what, ChatType.BROADCAST);
        receiver.hear(giver.name() + " gives you " + what, ChatType.BROADCAST);
        Announce.sound(receiver, Sound.RECEIVE_ITEM);
        if (gift.withAllItHolds().anyMatch(each -> each.kind() == Kind.COINS)) {
            Belongings.announceCoins(giver);
            Belongings.announceCoins(receiver);
        }
    }
}
