package org.ispar.practice.items;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.Sound;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.Trait;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.WeenieDescriptions;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.inventory.PutInContainer;
import org.ispar.protocol.message.inventory.UseDone;
import org.ispar.protocol.message.vendor.Buy;
import org.ispar.protocol.message.vendor.ItemAmount;
import org.ispar.protocol.message.vendor.Sell;
import org.ispar.protocol.message.vendor.VendorShop;
import org.ispar.protocol.message.vendor.Ware;
import org.jspecify.annotations.Nullable;

/** Vendors. Their own wares never run out, and they resell the last things that they bought. */
public final class VendorRules implements GameRule {
    private static final float PAYS = 0.75f;
    private static final float CHARGES = 1.5f;
    private static final int MAX_SECOND_HAND = 20;
    private static final int MAX_VALUE = 1_000_000;

    /** More stacks than a player has slots. */
    private static final int MAX_STACKS = 1_000;

    /** ACE ignores a fraction this small when it rounds a price. */
    private static final double ROUNDING = 0.1;

    private record Purchase(Thing ware, int count) {}

    private final GameWorld world;
    private final ItemTransfers transfers;
    private final Map<Creature, List<Thing>> regularWares = new HashMap<>();

    public VendorRules(GameWorld world, ItemTransfers transfers) {
        this.world = world;
        this.transfers = transfers;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        switch (action) {
            case Buy request ->
                    deal(player, request.vendor(), vendor -> buy(player, vendor, request.items()));
            case Sell request ->
                    deal(player, request.vendor(), vendor -> sell(player, vendor, request.items()));
            default -> {
                return false;
            }
        }
        return true;
    }

    /** The shop opens a moment after the use has ended. */
    void approach(ServerPlayer player, Creature vendor) {
        Announce.turn(vendor, player);
        world.later(player, Duration.ZERO, () -> showShop(player, vendor));
    }

    private void deal(
            ServerPlayer player, ObjectGuid guid, Function<Creature, @Nullable MoveRefusal> terms) {
        var error = WeenieError.NONE;
        if (player.isBusy()) {
            error = WeenieError.YOURE_TOO_BUSY;
        } else if (player.partner() != null) {
            error = WeenieError.CANT_DO_THAT_TRADE_IN_PROGRESS;
        } else if (world.accessible(player, guid) instanceof Creature vendor
                && vendor.kind() == Kind.VENDOR) {
            MoveRefusal.sent(terms.apply(vendor), player, player.guid());
        } else {
            error = WeenieError.NO_OBJECT;
        }
        if (!error.equals(WeenieError.NONE)) {
            MoveRefusal.SILENT.send(player, player.guid());
        }
        player.tell(new UseDone(error));
    }

    private @Nullable MoveRefusal buy(
            ServerPlayer player, Creature vendor, List<ItemAmount> order) {
        var purchases = purchases(vendor, order);
        if (purchases.isEmpty()) {
            return MoveRefusal.saying("Invalid amount");
        }
        if (!player.canLift(
                purchases.stream()
                        .mapToLong(each -> (long) each.ware().burden() * each.count())
                        .sum())) {
            return MoveRefusal.saying("You are too encumbered to buy that!");
        }
        if (!ItemTransfers.haveRoom(
                player, purchases.stream().map(each -> each.ware().kind()).toList())) {
            return MoveRefusal.saying("You do not have enough pack space to buy that!");
        }
        long price =
                purchases.stream()
                        .mapToLong(each ->
                                Math.max(
                                        1,
                                        (long)
                                                Math.ceil(
                                                        (double) CHARGES
                                                                        * each.ware().value()
                                                                        * each.count()
                                                                - ROUNDING)))
                        .sum();
        if (price > player.coins()) {
            return MoveRefusal.SILENT;
        }
        charge(player, (int) price);
        for (var purchase : purchases) {
            var ware = purchase.ware();
            transfers.receive(
                    player,
                    vendor.items().contains(ware)
                            ? ware
                            : world.registry().create(ware.template(), purchase.count()));
        }
        showShop(player, vendor);
        Announce.sound(player, Sound.PICK_UP_ITEM);
        Announce.turn(vendor, player);
        return null;
    }

    /** The order as single stacks; empty if any of it can't be had. */
    private List<Purchase> purchases(Creature vendor, List<ItemAmount> order) {
        var onSale = new ArrayList<>(wares(vendor));
        var purchases = new ArrayList<Purchase>();
        for (var line : order) {
            var ware =
                    onSale.stream()
                            .filter(each -> each.guid().equals(line.guid()))
                            .findFirst()
                            .orElse(null);
            if (ware == null || line.amount() <= 0) {
                return List.of();
            }
            boolean unique = vendor.items().contains(ware);
            int most = ware.template().get(Trait.MAX_STACK);
            for (int left = unique ? 1 : line.amount();
                    left > 0 && purchases.size() < MAX_STACKS;
                    left -= most) {
                purchases.add(new Purchase(ware, Math.min(left, most)));
            }
            if (unique) {
                onSale.remove(ware);
            }
        }
        return purchases;
    }

    private void charge(ServerPlayer player, int price) {
        int owed = price;
        for (var coins : player.contents().filter(item -> item.kind() == Kind.COINS).toList()) {
            int taken = Math.min(owed, coins.stackSize());
            if (taken > 0) {
                transfers.consume(player, coins, taken);
            }
            owed -= taken;
        }
        ItemTransfers.announceCoins(player);
    }

    private @Nullable MoveRefusal sell(
            ServerPlayer player, Creature vendor, List<ItemAmount> offer) {
        var goods =
                offer.stream()
                        .map(line -> world.owned(player, line.guid()))
                        .filter(Objects::nonNull)
                        .distinct()
                        .filter(item -> isWanted(player, item))
                        .toList();
        if (goods.isEmpty()) {
            return MoveRefusal.SILENT;
        }
        var money = world.registry().definition().coins().orElseThrow();
        int perStack = money.get(Trait.MAX_STACK);
        long pay =
                goods.stream()
                        .mapToLong(item ->
                                Math.max(
                                        1,
                                        (long) Math.floor((double) PAYS * item.value() + ROUNDING)))
                        .sum();
        if (Math.ceilDiv(pay, perStack) > ItemTransfers.freeSlots(player)) {
            return MoveRefusal.saying("You do not have enough free pack space to sell that!");
        }
        goods.forEach(item -> takeOver(player, vendor, item));
        showShop(player, vendor);
        Announce.turn(vendor, player);
        for (long left = pay; left > 0; left -= perStack) {
            transfers.receive(
                    player, world.registry().create(money, (int) Math.min(left, perStack)));
        }
        ItemTransfers.announceCoins(player);
        Announce.sound(player, Sound.PICK_UP_ITEM);
        return null;
    }

    private static boolean isWanted(ServerPlayer player, Thing item) {
        if (item.kind() == Kind.COINS || item.isAttuned()) {
            player.warn("The " + item.name() + " is unsellable.");
        } else if (item.value() == 0) {
            player.warn("The " + item.name() + " has no value and cannot be sold.");
        } else if (!item.items().isEmpty()) {
            player.warn("You cannot sell that! The " + item.name() + " must be empty.");
        } else {
            return true;
        }
        return false;
    }

    /** The client is told only that the vendor has it, and is left to forget it. */
    private void takeOver(ServerPlayer player, Creature vendor, Thing item) {
        transfers.unequip(player, item);
        vendor.append(item);
        Announce.burden(player);
        player.tell(
                new PutInContainer(
                        item.guid(), vendor.guid(), 0, WeenieDescriptions.slotKind(item)));
        if (item.template().stacks() || item.kind() == Kind.PACK) {
            world.registry().destroy(item);
        } else if (vendor.items().size() > MAX_SECOND_HAND) {
            world.registry().destroy(vendor.items().getFirst());
        }
    }

    private List<Thing> wares(Creature vendor) {
        var regular =
                regularWares.computeIfAbsent(
                        vendor,
                        _ ->
                                vendor.template().contents().stream()
                                        .map(stock -> world.registry().sample(stock.template()))
                                        .toList());
        return Stream.concat(regular.stream(), vendor.items().stream()).toList();
    }

    private void showShop(ServerPlayer player, Creature vendor) {
        var wares =
                wares(vendor).stream()
                        .map(ware ->
                                new Ware(
                                        vendor.items().contains(ware) ? 1 : Ware.UNLIMITED,
                                        ware.guid(),
                                        WeenieDescriptions.describe(ware)))
                        .toList();
        var buys =
                Arrays.stream(Kind.values())
                        .filter(Kind::isItem)
                        .map(WeenieDescriptions::itemType)
                        .reduce(ItemType.NONE, ItemType::with)
                        .without(ItemType.MONEY);
        player.tell(
                new VendorShop(
                        vendor.guid(),
                        buys,
                        0,
                        MAX_VALUE,
                        true,
                        PAYS,
                        CHARGES,
                        new WeenieClassId(0),
                        0,
                        "",
                        wares));
    }

    /** A ware of any shop that has been opened, so that it can be appraised. */
    public Optional<Thing> ware(ObjectGuid guid) {
        return regularWares.keySet().stream()
                .flatMap(vendor -> wares(vendor).stream())
                .filter(ware -> ware.guid().equals(guid))
                .findFirst();
    }
}
