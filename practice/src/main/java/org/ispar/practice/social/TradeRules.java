package org.ispar.practice.social;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.terms.TradeEnd;
import org.ispar.practice.content.Kind;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.PhysicsDescriptions;
import org.ispar.practice.items.ItemTransfers;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.travel.Approaches;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.chat.ErrorNotice;
import org.ispar.protocol.message.chat.TransientString;
import org.ispar.protocol.message.combat.ChangeCombatMode;
import org.ispar.protocol.message.trade.AcceptTrade;
import org.ispar.protocol.message.trade.AddToTrade;
import org.ispar.protocol.message.trade.CloseTrade;
import org.ispar.protocol.message.trade.DeclineTrade;
import org.ispar.protocol.message.trade.OpenTrade;
import org.ispar.protocol.message.trade.ResetTrade;
import org.ispar.protocol.message.trade.TradeAcceptanceCleared;
import org.ispar.protocol.message.trade.TradeAccepted;
import org.ispar.protocol.message.trade.TradeClosed;
import org.ispar.protocol.message.trade.TradeDeclined;
import org.ispar.protocol.message.trade.TradeFailed;
import org.ispar.protocol.message.trade.TradeItemAdded;
import org.ispar.protocol.message.trade.TradeRegistered;
import org.ispar.protocol.message.trade.TradeReset;
import org.ispar.protocol.message.trade.TradeSide;

/** Two players swapping things. Any change to the offers takes back both acceptances. */
public final class TradeRules implements GameRule {
    private final GameWorld world;
    private final Approaches approaches;
    private final ItemTransfers transfers;
    private final Set<ServerPlayer> accepting = new HashSet<>();

    public TradeRules(GameWorld world, Approaches approaches, ItemTransfers transfers) {
        this.world = world;
        this.approaches = approaches;
        this.transfers = transfers;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        var partner = player.partner();
        switch (action) {
            case OpenTrade(var guid) ->
                    Optional.ofNullable(world.online(guid))
                            .filter(other -> !other.equals(player))
                            .ifPresent(other -> propose(player, other));
            case CloseTrade _ -> close(player, TradeEnd.NORMAL);
            case AddToTrade request when partner != null -> add(player, partner, request.item());
            case AcceptTrade _ when partner != null -> accept(player, partner);
            case DeclineTrade _ when partner != null -> decline(player, partner);
            case ResetTrade _ when partner != null -> {
                clear(player, partner);
                both(player, partner, new TradeReset(player.guid()));
            }
            case ChangeCombatMode(var mode)
                    when partner != null && !mode.equals(CombatMode.PEACE) -> {
                both(player, partner, new ErrorNotice(WeenieError.TRADE_NON_COMBAT_MODE));
                close(player, TradeEnd.ENTERED_COMBAT);
                return false;
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public void interrupted(ServerPlayer player) {
        close(player, TradeEnd.CANCELED);
    }

    private void propose(ServerPlayer player, ServerPlayer other) {
        if (mayOpen(player, other)) {
            approaches.face(
                    player,
                    other,
                    () -> open(player, other),
                    () -> player.warn(WeenieError.TRADE_MAX_DISTANCE_EXCEEDED));
        }
    }

    private static boolean mayOpen(ServerPlayer player, ServerPlayer other) {
        if (!other.isOnline() || other.hasOption(CharacterOption.IGNORE_ALL_TRADE_REQUESTS)) {
            player.warn(WeenieError.TRADE_IGNORING_REQUESTS);
        } else if (player.partner() != null || other.partner() != null) {
            player.warn(WeenieError.TRADE_ALREADY_TRADING);
        } else if (!player.mode().equals(CombatMode.PEACE)
                || !other.mode().equals(CombatMode.PEACE)) {
            player.warn(WeenieError.TRADE_NON_COMBAT_MODE);
        } else {
            return true;
        }
        return false;
    }

    private static void open(ServerPlayer player, ServerPlayer other) {
        if (mayOpen(player, other)) {
            player.setPartner(other);
            other.setPartner(player);
            player.tell(new TradeRegistered(player.guid(), other.guid(), 0));
            other.tell(new TradeRegistered(player.guid(), player.guid(), 0));
        }
    }

    private void add(ServerPlayer player, ServerPlayer partner, ObjectGuid guid) {
        var item = world.owned(player, guid);
        if (item == null || player.isTrading(item) || player.offered().contains(item.container())) {
            player.tell(new TradeFailed(guid, WeenieError.NONE));
        } else if (item.isAttuned()) {
            player.warn("You cannot trade that!");
            player.tell(new TradeFailed(guid, WeenieError.ATTUNED_ITEM));
        } else {
            accepting.remove(player);
            accepting.remove(partner);
            player.offered().add(item);
            player.tell(new TradeItemAdded(guid, TradeSide.SELF, 0));
            item.withAllItHolds().forEach(thing -> partner.send(PhysicsDescriptions.create(thing)));
            world.later(
                    partner,
                    Duration.ZERO,
                    () -> partner.tell(new TradeItemAdded(guid, TradeSide.PARTNER, 0)));
        }
    }

    private void accept(ServerPlayer player, ServerPlayer partner) {
        accepting.add(player);
        both(player, partner, new TradeAccepted(player.guid()));
        player.warn("You have accepted the offer");
        partner.warn(player.name() + " has accepted the offer");
        if (!accepting.contains(partner)) {
            return;
        }
        if (canTake(player, partner) && canTake(partner, player)) {
            swap(player, partner);
        } else {
            clear(player, partner);
            both(
                    player,
                    partner,
                    new TransientString(
                            "One of you is too busy, or can't carry what the other offers."));
            both(player, partner, new TradeAcceptanceCleared());
        }
    }

    private static boolean canTake(ServerPlayer taker, ServerPlayer giver) {
        var offer = giver.offered();
        long burden = offer.stream().mapToLong(Thing::burden).sum();
        var kinds = offer.stream().map(Thing::kind).toList();
        int leaving =
                taker.offered().stream()
                        .mapToInt(pack -> pack.itemCapacity() - pack.items().size())
                        .sum();
        return !taker.isBusy()
                && offer.stream().allMatch(giver::owns)
                && ItemTransfers.haveRoom(taker, kinds)
                && ItemTransfers.freeSlots(taker) - leaving
                        >= kinds.stream().filter(kind -> kind != Kind.PACK).count()
                && (burden == 0 || taker.canLift(burden));
    }

    /** The things leave both players in one moment, and arrive in the next. */
    private void swap(ServerPlayer player, ServerPlayer partner) {
        both(player, partner, new TransientString("The items are being traded"));
        var mine = List.copyOf(player.offered());
        var theirs = List.copyOf(partner.offered());
        clear(player, partner);
        handOver(player, mine);
        handOver(partner, theirs);
        world.schedule()
                .after(
                        Duration.ZERO,
                        () -> {
                            takeIn(player, theirs);
                            takeIn(partner, mine);
                        });
    }

    private void handOver(ServerPlayer player, List<Thing> items) {
        for (var item : items) {
            transfers.release(player, item);
            player.send(Announce.deletion(item));
        }
    }

    private void takeIn(ServerPlayer player, List<Thing> items) {
        items.forEach(item -> transfers.receive(player, item));
        ItemTransfers.announceCoins(player);
        player.warn(WeenieError.TRADE_COMPLETE);
        player.tell(new TradeReset(player.guid()));
    }

    private void decline(ServerPlayer player, ServerPlayer partner) {
        accepting.remove(player);
        both(player, partner, new TradeDeclined(player.guid()));
        both(player, partner, new TransientString("Trade confirmation failed..."));
    }

    private void close(ServerPlayer player, TradeEnd reason) {
        var partner = player.partner();
        if (partner != null) {
            clear(player, partner);
            player.setPartner(null);
            partner.setPartner(null);
            both(player, partner, new TradeClosed(reason));
            both(player, partner, new ErrorNotice(WeenieError.TRADE_CLOSED));
        }
    }

    private void clear(ServerPlayer player, ServerPlayer partner) {
        for (var side : List.of(player, partner)) {
            accepting.remove(side);
            side.offered().clear();
        }
    }

    private static void both(ServerPlayer player, ServerPlayer partner, GameEvent event) {
        player.tell(event);
        partner.tell(event);
    }
}
