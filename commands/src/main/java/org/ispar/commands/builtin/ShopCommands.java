package org.ispar.commands.builtin;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.ispar.client.Bot;
import org.ispar.commands.json.ThingJson;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.StrictLookup;
import org.ispar.commands.line.Things;
import org.ispar.commands.line.Things.Fit;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.ObjectLabel;
import org.ispar.commands.text.Tone;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Shop;

/** Dealing with vendors. */
final class ShopCommands {
    static final Topic TOPIC =
            new Topic(
                    "Shops",
                    new Command(
                            "shop V",
                            "What a vendor sells, and at what price.",
                            ShopCommands::shop),
                    new Command(
                            "buy WARE [N][, ...] from V",
                            "Buy one of a ware, or some number of it; of several, in one deal.",
                            ShopCommands::buy),
                    new Command(
                            "sell ITEM[, ...] to V",
                            "Sell things in one deal; of a stack, all of it.",
                            ShopCommands::sell));

    private ShopCommands() {}

    /** The ware of a guid, or the one whose name fits best. */
    static Optional<Shop.Ware> find(Shop shop, String name) {
        var guid = Things.guid(name);
        return shop.wares().stream()
                .filter(ware ->
                        guid.isPresent()
                                ? ware.item().guid().equals(guid.get())
                                : Fit.of(ware.item(), name) != Fit.NONE)
                .min(Comparator.comparing(ware -> Fit.of(ware.item(), name)));
    }

    static Reply listing(Bot bot, ClientObject vendor) {
        var shop = bot.openShop(vendor).await();
        long funds = bot.funds(shop);
        return new Reply(
                () ->
                        Line.headed(
                                vendor.name()
                                        + " sells"
                                        + (shop.currency().isPresent()
                                                ? ", for %s (you have %,d)"
                                                        .formatted(shop.currencyName(), funds)
                                                : ""),
                                shop.wares().stream().map(ShopCommands::row).toList(),
                                "Nothing."),
                json -> {
                    json.writeStartArray();
                    for (var ware : shop.wares()) {
                        json.writeStartObject()
                                .writeStringProperty("guid", ware.item().guid().toString())
                                .writeStringProperty("name", ware.item().name())
                                .writeNumberProperty(
                                        "wcid",
                                        Integer.toUnsignedLong(ware.item().weenieClass().value()))
                                .writeNumberProperty("price", ware.price(1));
                        ware.stock().ifPresent(stock -> json.writeNumberProperty("stock", stock));
                        json.writeEndObject();
                    }
                    json.writeEndArray();
                },
                json ->
                        json.writeStringProperty("currency", shop.currencyName())
                                .writeNumberProperty("funds", funds));
    }

    private static String row(Shop.Ware ware) {
        var stock = ware.stock().isPresent() ? " (" + ware.stock().getAsInt() + " left)" : "";
        return "%7d  %s%s".formatted(ware.price(1), ware.item().displayName(), stock);
    }

    private static Reply shop(Bot bot, Words words) {
        var vendor = Things.preferring(Filters.vendor(), bot.world(), words);
        return listing(bot, vendor);
    }

    private static Reply buy(Bot bot, Words words) {
        var halves = words.split("from");
        var vendor = vendor(bot, halves.after());
        var shop = shopOf(bot, vendor);
        Predicate<String> isWare =
                name -> shop.wares().stream().anyMatch(ware -> Fit.of(ware.item(), name).isWhole());
        var order = new LinkedHashMap<Shop.Ware, Integer>();
        var all = halves.before();
        for (var line :
                isWare.test(Arguments.counted(all, isWare).name().name())
                        ? List.of(all)
                        : all.betweenCommas()) {
            var some = Arguments.counted(line, isWare);
            order.merge(
                    wareToBuy(vendor, shop, some.name().name()),
                    some.count().orElse(1),
                    (one, other) -> (int) Math.min(Integer.MAX_VALUE, (long) one + other));
        }
        long before = bot.funds(shop);
        var stacks = bot.buy(order).await();
        long price = before - bot.funds(shop);
        var world = bot.world();
        var wares =
                order.entrySet().stream()
                        .map(line ->
                                line.getKey().item().displayName()
                                        + (line.getValue() > 1 ? " x" + line.getValue() : ""))
                        .collect(Collectors.joining(", "));
        return new Reply(
                () ->
                        Line.split(
                                Tone.PLAIN,
                                "You buy %s for %d %s."
                                        .formatted(wares, price, shop.currencyName())),
                json -> ThingJson.writeAll(json, world, stacks),
                json ->
                        json.writeNumberProperty(
                                        "count",
                                        order.values().stream().mapToLong(count -> count).sum())
                                .writeNumberProperty("price", price));
    }

    private static Reply sell(Bot bot, Words words) {
        var halves = words.split("to");
        var items = Arguments.possessions(bot.world(), halves.before());
        var _ = shopOf(bot, vendor(bot, halves.after()));
        long paid = bot.sell(items).await();
        var world = bot.world();
        var isKept =
                items.stream()
                        .collect(Collectors.partitioningBy(item -> world.isCarried(item.guid())));
        var sold = isKept.getOrDefault(false, List.of());
        var kept = isKept.getOrDefault(true, List.of());
        var sentence =
                "You sell "
                        + labels(sold)
                        + " for "
                        + paid
                        + " pyreals."
                        + (kept.isEmpty() ? "" : " The vendor won't take " + labels(kept) + ".");
        return Reply.saying(
                sentence,
                json -> {
                    json.writeStartObject()
                            .writeStringProperty("guid", sold.getFirst().guid().toString())
                            .writeStringProperty("name", sold.getFirst().name())
                            .writeNumberProperty("pyreals", paid);
                    ThingJson.writeAll(json.writeName("sold"), world, sold);
                    ThingJson.writeAll(json.writeName("kept"), world, kept);
                    json.writeEndObject();
                });
    }

    private static String labels(List<ClientObject> things) {
        return things.stream().map(ObjectLabel::of).collect(Collectors.joining(", "));
    }

    private static ClientObject vendor(Bot bot, Words words) {
        return StrictLookup.among(Filters.vendor(), "a vendor", bot.world(), words);
    }

    private static Shop.Ware wareToBuy(ClientObject vendor, Shop shop, String name) {
        var best =
                find(shop, name)
                        .orElseThrow(() ->
                                new CommandException(
                                        "%s sells nothing called '%s'. Try: shop %1$s"
                                                .formatted(vendor.name(), name)));
        if (Things.guid(name).isPresent()) {
            return best;
        }
        var matches =
                shop.wares().stream().map(Shop.Ware::item).filter(Things.called(name)).toList();
        return find(shop, StrictLookup.choose(matches, name).guid().toString()).orElseThrow();
    }

    private static Shop shopOf(Bot bot, ClientObject vendor) {
        return bot.world()
                .player()
                .shop()
                .filter(shop -> shop.vendor().equals(vendor.guid()))
                .orElseGet(() -> bot.openShop(vendor).await());
    }
}
