package org.ispar.commands.builtin;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.client.Recall;
import org.ispar.client.abilities.Houses;
import org.ispar.commands.json.HouseJson;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.HouseText;
import org.ispar.core.terms.HouseType;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.HouseGuests;
import tools.jackson.core.JsonGenerator;

/** Houses. The server says in chat what came of a change, so those replies have no text. */
final class HouseCommands {
    private static final List<HouseType> SIZES =
            List.of(HouseType.APARTMENT, HouseType.COTTAGE, HouseType.VILLA, HouseType.MANSION);
    private static final String EVERYONE = "-all";

    static final Topic TOPIC =
            new Topic(
                    "Houses",
                    retail("house", "Your house, and its rent.", HouseCommands::house).also("hou"),
                    retail(
                                    "house available SIZE",
                                    "Where an apartment, cottage, villa or mansion is for sale.",
                                    HouseCommands::available)
                            .also("hslist")
                            .offering("SIZE", _ -> SIZES.stream().map(HouseText::size)),
                    Command.part(
                                    "house offer [MARKER]",
                                    "The terms at a sale marker, or at the nearest.",
                                    HouseDealCommands::offer)
                            .offering(
                                    "MARKER",
                                    bot ->
                                            bot.world().objects(Filters.houseMarker()).stream()
                                                    .map(ClientObject::name)),
                    Command.part(
                            "house buy [now [with ITEM and ITEM]]",
                            "Buy the house whose terms you read last.",
                            HouseDealCommands::buy),
                    Command.part(
                            "house rent [now [with ITEM and ITEM]]",
                            "Pay its rent: all of it, or what some things cover.",
                            HouseDealCommands::rent),
                    retail(
                            "house abandon [now]",
                            "Give your house up, with all that is in it.",
                            HouseCommands::abandon),
                    retail("house recall", "Recall to your house.", recall(Recall.HOUSE))
                            .also("hr", "hor"),
                    retail(
                                    "house mansion_recall",
                                    "Recall to your monarch's mansion or villa.",
                                    recall(Recall.MANSION))
                            .also("hom", "hoa"),
                    retail("house open", "Let everyone in.", change(house -> house.setOpen(true))),
                    retail(
                            "house close",
                            "Let only guests in.",
                            change(house -> house.setOpen(false))),
                    retail(
                            "house guest list",
                            "Who may enter, and who may use the storage.",
                            HouseCommands::guests),
                    retail(
                            "house guest add NAME",
                            "Let a character in.",
                            (bot, words) -> changed(bot.house().addGuest(words.name()))),
                    retail(
                                    "house guest remove NAME",
                                    "Take a guest off the list.",
                                    (bot, words) -> changed(bot.house().removeGuest(words.name())))
                            .offering("NAME", HouseCommands::guestNames),
                    retail(
                            "house guest remove_all",
                            "Empty the guest list.",
                            change(Houses::removeAllGuests)),
                    retail(
                            "house guest add_allegiance",
                            "Let your allegiance in.",
                            change(house -> house.setAllegianceEntry(true))),
                    retail(
                            "house guest remove_allegiance",
                            "Keep your allegiance out.",
                            change(house -> house.setAllegianceEntry(false))),
                    retail(
                            "house storage add NAME",
                            "Let a character use the storage, or with -all each guest.",
                            storage(true)),
                    retail(
                                    "house storage remove NAME",
                                    "Take that right from a guest, or with -all from each.",
                                    storage(false))
                            .offering("NAME", HouseCommands::guestNames),
                    retail(
                            "house storage add_allegiance",
                            "Let your allegiance use the storage.",
                            change(house -> house.setAllegianceStorage(true))),
                    retail(
                            "house storage remove_allegiance",
                            "Take that right from your allegiance.",
                            change(house -> house.setAllegianceStorage(false))),
                    retail(
                            "house hooks on|off",
                            "Show or hide the empty hooks.",
                            HouseCommands::hooks),
                    retail(
                            "house boot NAME",
                            "Put a character off your property, or with -all everyone.",
                            HouseCommands::boot));

    private HouseCommands() {}

    private static Command retail(String usage, String summary, Command.Handler handler) {
        return Command.part(usage, summary, handler).retail();
    }

    private static Reply house(Bot bot, Words words) {
        if (!words.isEmpty()) {
            return otherSpelling(bot, words);
        }
        return bot.house()
                .queryOwned()
                .await()
                .map(house ->
                        new Reply(
                                () -> HouseText.owned(house), json -> HouseJson.write(json, house)))
                .orElseGet(() -> Reply.saying("You have no house.", JsonGenerator::writeNull));
    }

    /** The retail client's second names for some parts, which {@code help} leaves out. */
    private static Reply otherSpelling(Bot bot, Words words) {
        var none = new Words("", "house");
        if (words.first().before().name().equalsIgnoreCase("remove")) {
            return boot(bot, words.first().after());
        }
        return switch (words.name().toLowerCase(Locale.ROOT)) {
            case "re" -> recall(Recall.HOUSE).run(bot, none);
            case "ma", "alleg_recall" -> recall(Recall.MANSION).run(bot, none);
            case "guest show", "storage list", "storage show" -> guests(bot, none);
            case "storage remove_all" -> changed(bot.house().setStorageForAll(false));
            case "boot_all", "remove_all" -> bootEveryone(bot);
            default ->
                    throw new CommandException(
                            "There is no such house command. Type help house for the list.");
        };
    }

    private static Reply available(Bot bot, Words words) {
        var type =
                SIZES.stream()
                        .filter(size -> words.name().matches("(?i)" + HouseText.size(size) + "s?"))
                        .findFirst()
                        .orElseThrow(() ->
                                new CommandException(
                                        "A house is an apartment, a cottage, a villa or a mansion."));
        var houses = bot.house().queryForSale(type).await();
        return new Reply(() -> HouseText.forSale(houses), json -> HouseJson.write(json, houses));
    }

    private static Reply abandon(Bot bot, Words words) {
        if (words.isEmpty() || !words.name().equalsIgnoreCase("now")) {
            throw new CommandException(
                    "You would lose the house and all that is in it, with no refund. If you mean it: house abandon now");
        }
        bot.house().abandon().await();
        return Reply.silent(JsonGenerator::writeNull);
    }

    private static Command.Handler recall(Recall place) {
        return (bot, words) -> {
            words.requireNone();
            return Reply.silent(LookingCommands.where(bot.recall(place).await()).json());
        };
    }

    private static Reply guests(Bot bot, Words words) {
        words.requireNone();
        var guests = bot.house().queryGuests().await();
        return new Reply(() -> HouseText.guests(guests), json -> HouseJson.write(json, guests));
    }

    private static Stream<String> guestNames(Bot bot) {
        return bot.world().player().housing().guests().stream()
                .flatMap(guests -> guests.list().stream())
                .map(HouseGuests.Guest::name);
    }

    private static Command.Handler storage(boolean allowed) {
        return (bot, words) ->
                changed(
                        words.name().equalsIgnoreCase(EVERYONE)
                                ? bot.house().setStorageForAll(allowed)
                                : bot.house().setStorage(words.name(), allowed));
    }

    private static Reply hooks(Bot bot, Words words) {
        if (!words.name().matches("(?i)on|off")) {
            throw words.misused();
        }
        boolean visible = words.name().equalsIgnoreCase("on");
        bot.house().setHooksVisible(visible).await();
        return Reply.silent(json -> json.writeBoolean(visible));
    }

    private static Reply boot(Bot bot, Words words) {
        if (words.name().equalsIgnoreCase(EVERYONE)) {
            return bootEveryone(bot);
        }
        bot.house().boot(words.name()).await();
        return booted(List.of(words.name()));
    }

    private static Reply bootEveryone(Bot bot) {
        return booted(bot.house().bootEveryone().await());
    }

    private static Reply booted(List<String> names) {
        return Reply.silent(json -> {
            json.writeStartArray();
            names.forEach(json::writeString);
            json.writeEndArray();
        });
    }

    private static Command.Handler change(Function<Houses, Action<HouseGuests>> change) {
        return (bot, words) -> {
            words.requireNone();
            return changed(change.apply(bot.house()));
        };
    }

    private static Reply changed(Action<HouseGuests> action) {
        var guests = action.await();
        return Reply.silent(json -> HouseJson.write(json, guests));
    }
}
