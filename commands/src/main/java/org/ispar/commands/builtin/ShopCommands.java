package org.ispar.commands.builtin;

import java.util.Comparator;
import java.util.Optional;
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
                            "buy WARE [N] from V",
                            "Buy one of a ware, or some number of it.",
                            ShopCommands::buy),
                    new Command(
                            "sell ITEM to V",
                            "Sell a thing; of a stack, all of it.",
                            ShopCommands::sell));

    private ShopCommands() {}

    /** The ware of a guid, or the one whose name fits best. */
    static Optional<Shop.Ware> find(Shop shop, String name) {
        var guid = Things.guid(name);
        return shop.wares().stream()
                .filter(ware ->
                        guid.isPresent()
                                ? ware.item().guid().equals(guid.get())
                                : Fit.of(ware.item().name(), name) != Fit.NONE)
                .min(Comparator.comparing(ware -> Fit.of(ware.item().name(), name)));
    }

    static Reply listing(ClientObject vendor, Shop shop) {
        return new Reply(
                () ->
                        Line.headed(
                                vendor.name()
                                        + " sells"
                                        + (shop.currency().isPresent() ? ", not for pyreals" : ""),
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
                });
    }

    private static String row(Shop.Ware ware) {
        var stock = ware.stock().isPresent() ? " (" + ware.stock().getAsInt() + " left)" : "";
        return "%7d  %s%s".formatted(ware.price(1), ware.item().name(), stock);
    }

    private static Reply shop(Bot bot, Words words) {
        var vendor = Things.preferring(Filters.vendor(), bot.world(), words);
        return listing(vendor, bot.openShop(vendor).await());
    }

    private static Reply buy(Bot bot, Words words) {
        var halves = words.split("from");
        var vendor = vendor(bot, halves.after());
        var shop = shopOf(bot, vendor);
        var some =
                Arguments.counted(
                        halves.before(),
                        name ->
                                shop.wares().stream()
                                        .anyMatch(ware ->
                                                Fit.of(ware.item().name(), name).isWhole()));
        var ware = wareToBuy(vendor, shop, some.name().name());
        int count = some.count().orElse(1);
        long purse = bot.world().player().pyreals();
        var stacks = bot.buy(ware, count).await();
        var world = bot.world();
        long price =
                shop.currency().isPresent() ? ware.price(count) : purse - world.player().pyreals();
        var sentence =
                "You buy %s%s for %d%s."
                        .formatted(
                                ware.item().name(),
                                count > 1 ? " x" + count : "",
                                price,
                                shop.currency().isPresent() ? "" : " pyreals");
        return new Reply(
                () -> Line.split(Tone.PLAIN, sentence),
                json -> ThingJson.writeAll(json, world, stacks),
                json ->
                        json.writeNumberProperty("count", count)
                                .writeNumberProperty("price", price));
    }

    private static Reply sell(Bot bot, Words words) {
        var halves = words.split("to");
        var item = StrictLookup.possession(bot.world(), halves.before());
        var _ = shopOf(bot, vendor(bot, halves.after()));
        long paid = bot.sell(item).await();
        return Reply.saying(
                "You sell " + ObjectLabel.of(item) + " for " + paid + " pyreals.",
                json ->
                        json.writeStartObject()
                                .writeStringProperty("guid", item.guid().toString())
                                .writeStringProperty("name", item.name())
                                .writeNumberProperty("pyreals", paid)
                                .writeEndObject());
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
                shop.wares().stream().map(Shop.Ware::item).filter(Filters.named(name)).toList();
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
