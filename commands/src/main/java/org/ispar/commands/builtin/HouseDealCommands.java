package org.ispar.commands.builtin;

import java.util.List;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.commands.json.HouseJson;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.StrictLookup;
import org.ispar.commands.line.Things;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.HouseText;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.HouseOffer;

/** The commands that read a sale marker, and those that spend at the one that was read last. */
final class HouseDealCommands {
    private HouseDealCommands() {}

    static Reply offer(Bot bot, Words words) {
        var world = Things.requirePlayer(bot.world());
        var marker =
                words.isEmpty()
                        ? world.nearest(Filters.houseMarker())
                                .orElseThrow(() ->
                                        new CommandException(
                                                "There is no house's sale marker here."))
                        : Things.preferring(Filters.houseMarker(), world, words);
        var offer = bot.house().offer(marker).await();
        return new Reply(() -> HouseText.terms(offer), json -> HouseJson.write(json, offer));
    }

    static Reply buy(Bot bot, Words words) {
        var offer = lastOffer(bot);
        var payment =
                payment(
                        bot,
                        words,
                        HouseText.summary(offer)
                                + (offer.isForSale()
                                        ? " If you mean to buy it: house buy now"
                                        : ""));
        var house = bot.house().buy(offer, payment).await();
        return new Reply(() -> HouseText.owned(house), json -> HouseJson.write(json, house));
    }

    static Reply rent(Bot bot, Words words) {
        var offer = lastOffer(bot);
        boolean isOwed = offer.owner().isPresent() && !offer.isRentPaid();
        var payment =
                payment(
                        bot,
                        words,
                        HouseText.summary(offer)
                                + (isOwed ? " If you mean to pay: house rent now" : ""));
        var paid =
                (payment.isEmpty()
                                ? bot.house().payRent(offer)
                                : bot.house().payRent(offer, payment))
                        .await();
        return Reply.silent(json -> HouseJson.write(json, paid));
    }

    private static HouseOffer lastOffer(Bot bot) {
        return Things.requirePlayer(bot.world())
                .player()
                .housing()
                .offer()
                .orElseThrow(
                        () -> new CommandException("Read the house's terms first: house offer"));
    }

    /** Reads {@code now [with ITEM and ITEM]}; a trade note's name may have commas. */
    private static List<ClientObject> payment(Bot bot, Words words, String unlessNow) {
        if (words.isEmpty() || !words.first().before().name().equalsIgnoreCase("now")) {
            throw new CommandException(unlessNow);
        }
        var rest = words.first().after();
        if (rest.isEmpty()) {
            return List.of();
        }
        if (!rest.first().before().name().equalsIgnoreCase("with")) {
            throw words.misused();
        }
        return things(bot.world(), rest.first().after());
    }

    private static List<ClientObject> things(WorldSnapshot world, Words names) {
        return names.around("and")
                .map(halves ->
                        Stream.of(halves.before(), halves.after())
                                .flatMap(half -> things(world, half).stream())
                                .toList())
                .orElseGet(() -> List.of(StrictLookup.possession(world, names)));
    }
}
