package org.ispar.macro.hunt;

import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.ispar.client.Bot;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.ItemType;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Shop;

/** Sells what was looted for that, and restocks, at the open shop. */
final class VendorVisit {
    private static final int MOST_IN_A_SALE = 20;

    private final HuntContext hunt;
    private final Bot bot;

    /**
     * The supplies that the character began with, which it buys again out of what it has earned.
     */
    private final Map<WeenieClassId, Integer> usualStock;

    /** What it began with, or less once a death or a purchase has taken from that. */
    private long startingPyreals;

    /** The things, and the classes of ware, that this visit has dealt with. */
    private final Set<Object> tried = new HashSet<>();

    private boolean hasRefilled;

    VendorVisit(HuntContext hunt) {
        this.hunt = hunt;
        this.bot = hunt.bot;
        this.startingPyreals = bot.world().player().pyreals();
        this.usualStock =
                hunt.belongings().stream()
                        .filter(thing ->
                                Stocktaking.isKitOrFood(thing)
                                        || Armory.isAmmunition(thing)
                                        || thing.type().has(ItemType.SPELL_COMPONENTS))
                        .collect(
                                Collectors.toMap(
                                        ClientObject::weenieClass,
                                        ClientObject::stackSize,
                                        Integer::sum));
    }

    void begin() {
        startingPyreals = Math.min(startingPyreals, bot.world().player().pyreals());
        tried.clear();
        hasRefilled = false;
        hunt.isFull = false;
    }

    /** Empty once the visit is over. */
    Optional<Step<?>> next(WorldSnapshot world, Shop shop) {
        return sell(world, shop)
                .or(this::refill)
                .or(() ->
                        shop.wares().stream()
                                .flatMap(ware -> restock(world, shop, ware).stream())
                                .findFirst());
    }

    private Optional<Step<?>> sell(WorldSnapshot world, Shop shop) {
        var goods =
                hunt.spoils.carried(world, Spoils.Fate.SELL).stream()
                        .filter(thing ->
                                !tried.contains(thing.guid()) && shop.offerFor(thing).isPresent())
                        .limit(MOST_IN_A_SALE)
                        .toList();
        return goods.isEmpty()
                ? Optional.empty()
                : Step.of(
                                "Selling " + goods.size() + " things",
                                "they were looted for that",
                                () -> {
                                    goods.forEach(thing -> tried.add(thing.guid()));
                                    return bot.sell(goods);
                                })
                        .onSuccess(_ ->
                                hunt.tally.sold +=
                                        goods.stream()
                                                .filter(thing ->
                                                        !bot.world().isCarried(thing.guid()))
                                                .count())
                        .onFailure(
                                failure -> hunt.notice("The sale failed: " + failure.getMessage()))
                        .offer();
    }

    private Optional<Step<?>> refill() {
        return hasRefilled || bot.components().lacking().isEmpty()
                ? Optional.empty()
                : Step.of(
                                "Buying components",
                                "the character's list wants more",
                                () -> {
                                    hasRefilled = true;
                                    return bot.components().refill();
                                })
                        .onFailure(failure ->
                                hunt.notice("Buying components failed: " + failure.getMessage()))
                        .offer();
    }

    private Optional<Step<?>> restock(WorldSnapshot world, Shop shop, Shop.Ware ware) {
        var sample = ware.item();
        var told = hunt.settings.restock.get(sample.name().toLowerCase(Locale.ROOT));
        if (tried.contains(sample.weenieClass()) || (told == null && shop.currency().isPresent())) {
            return Optional.empty();
        }
        int wanted = told == null ? usualStock.getOrDefault(sample.weenieClass(), 0) : told;
        int carried =
                hunt.belongings().stream()
                        .filter(Filters.weenieClass(sample.weenieClass()))
                        .mapToInt(ClientObject::stackSize)
                        .sum();
        long funds = told == null ? world.player().pyreals() - startingPyreals : bot.funds(shop);
        int count =
                (int)
                        Math.min(
                                Math.min(wanted - carried, ware.stock().orElse(Integer.MAX_VALUE)),
                                funds / Math.max(1, ware.price(1)));
        return count <= 0
                ? Optional.empty()
                : Step.of(
                                "Buying " + count + " " + sample.name(),
                                "it has " + carried + " of " + wanted,
                                () -> {
                                    tried.add(sample.weenieClass());
                                    return bot.buy(ware, count);
                                })
                        .onFailure(failure ->
                                hunt.notice(
                                        "Buying "
                                                + sample.name()
                                                + " failed: "
                                                + failure.getMessage()))
                        .offer();
    }
}
