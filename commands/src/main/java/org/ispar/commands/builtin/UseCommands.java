package org.ispar.commands.builtin;

import static org.ispar.commands.builtin.Arguments.thing;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.ispar.client.Bot;
import org.ispar.client.Recall;
import org.ispar.commands.appraisal.AppraisalLines;
import org.ispar.commands.appraisal.AppraisalSheet;
import org.ispar.commands.appraisal.Viewer;
import org.ispar.commands.json.AppraisalJson;
import org.ispar.commands.json.ThingJson;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.StrictLookup;
import org.ispar.commands.line.Things;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.ObjectLabel;
import org.ispar.commands.text.Surroundings;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.Usability;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Toolbar;

/** Inspecting, using and opening things, and recalling. */
final class UseCommands {
    static final Topic TOPIC =
            new Topic(
                    "Using",
                    new Command(
                            "select X",
                            "Select a thing; a creature's health is then kept up to date.",
                            UseCommands::select),
                    new Command("deselect", "Select nothing.", UseCommands::deselect),
                    new Command(
                            "appraise [X]",
                            "The details of a thing or a ware, or of the selection.",
                            UseCommands::appraise),
                    new Command(
                            "use X [on Y]",
                            "Eat, open, greet, take a portal; or use one thing on another.",
                            UseCommands::use),
                    new Command(
                            "open X",
                            "Open a corpse, chest, door or shop, and list what is in it.",
                            UseCommands::open),
                    new Command(
                            "loot X", "Take everything from a corpse or chest.", UseCommands::loot),
                    new Command(
                            "close [X]",
                            "Close the open corpse or chest, or a door.",
                            UseCommands::close),
                    new Command(
                            "shortcut SLOT X",
                            "Put a thing on the toolbar, in a slot from 0 to 17. The key 1 uses slot 0.",
                            UseCommands::shortcut),
                    new Command(
                            "remove-shortcut SLOT",
                            "Empty a slot of the toolbar.",
                            UseCommands::removeShortcut),
                    new Command(
                            "use-shortcut SLOT",
                            "Use or wield what is in a slot of the toolbar.",
                            UseCommands::useShortcut),
                    new Command(
                                    "recall [PLACE]",
                                    "Recall to your lifestone, or: marketplace, house, mansion, hometown, pk-arena.",
                                    UseCommands::recall)
                            .offering(
                                    "PLACE",
                                    _ -> Arrays.stream(Recall.values()).map(UseCommands::nameOf)),
                    new Command(
                                    "lifestone",
                                    "Recall to your lifestone.",
                                    recallTo(Recall.LIFESTONE))
                            .also("lif", "ls")
                            .retail(),
                    new Command(
                                    "marketplace",
                                    "Recall to the marketplace.",
                                    recallTo(Recall.MARKETPLACE))
                            .also("mar", "mp")
                            .retail(),
                    new Command(
                                    "pkarena",
                                    "Recall to the player killers' arena.",
                                    recallTo(Recall.PK_ARENA))
                            .also("pka")
                            .retail(),
                    new Command(
                                    "pklarena",
                                    "Recall to the arena of PK Lite.",
                                    recallTo(Recall.PK_LITE_ARENA))
                            .also("pla")
                            .retail(),
                    new Command(
                                    "die now",
                                    "Die, with all its penalties, and wake at your lifestone.",
                                    UseCommands::die)
                            .retail());

    private static final Predicate<ClientObject> OPENS =
            Filters.corpse().or(Filters.container()).or(Filters.door()).or(Filters.vendor());

    private static final Predicate<ClientObject> USABLE =
            thing -> !thing.usability().has(Usability.NO);

    /** Only the server knows what a use consumes, but it is never gear, a pack or a book. */
    private static final Predicate<ClientObject> MAY_BE_CONSUMED =
            Filters.item()
                    .and(Filters.container().negate())
                    .and(thing ->
                            thing.validLocations().isEmpty()
                                    && !thing.flags().has(ObjectFlags.BOOK));

    private UseCommands() {}

    private static Reply select(Bot bot, Words words) {
        var selected = bot.select(Things.any(bot.world(), words)).await();
        var health =
                selected.healthFraction().stream()
                        .mapToObj(part -> ", " + Math.round(part * 100) + "% health")
                        .collect(Collectors.joining());
        return thing(
                bot,
                "Selected: "
                        + ObjectLabel.of(selected)
                        + " ("
                        + Surroundings.kindOf(selected)
                        + health
                        + ")",
                selected);
    }

    private static Reply deselect(Bot bot, Words words) {
        words.requireNone();
        bot.deselect().await();
        return Reply.saying("Nothing is selected.");
    }

    private static Reply appraise(Bot bot, Words words) {
        var world = bot.world();
        boolean isElsewhere = !words.isEmpty() && !Arguments.isName(world, words.name());
        var ware =
                world.player()
                        .shop()
                        .filter(_ -> isElsewhere)
                        .flatMap(shop -> ShopCommands.find(shop, words.name()));
        var thing =
                bot.appraise(
                                ware.isPresent()
                                        ? ware.get().item()
                                        : Arguments.orSelection(Filters.any(), world, words))
                        .await();
        var after = bot.world();
        return new Reply(
                () ->
                        Line.headed(
                                ObjectLabel.withGuid(thing),
                                AppraisalLines.of(
                                        AppraisalSheet.of(thing, Viewer.of(after.player(), bot))),
                                "There is nothing more to tell."),
                json -> {
                    ThingJson.writeProperties(json.writeStartObject(), after, thing);
                    thing.appraisal()
                            .ifPresent(appraisal ->
                                    AppraisalJson.write(json.writeName("appraisal"), appraisal));
                    json.writeEndObject();
                });
    }

    private static Reply use(Bot bot, Words words) {
        var world = bot.world();
        var halves = words.around("on").filter(_ -> !Arguments.isName(world, words.name()));
        if (halves.isPresent()) {
            var tool = StrictLookup.possession(world, halves.get().before());
            var target = target(world, tool, halves.get().after());
            var after = bot.useOn(tool, target).await();
            var whom =
                    target.guid().equals(world.player().guid()) ? "yourself" : target.displayName();
            return thing(
                    bot,
                    "You use " + tool.displayName() + " on " + whom + ".",
                    after.object(target.guid()).orElse(target));
        }
        var used = usable(world, words);
        if (Filters.vendor().test(used)) {
            return ShopCommands.listing(bot, used);
        }
        var after = bot.use(used).await();
        return thing(
                bot, "You use " + used.displayName() + ".", after.object(used.guid()).orElse(used));
    }

    /** A door or a portal goes by any part of its name; what a use may consume does not. */
    private static ClientObject usable(WorldSnapshot world, Words words) {
        var found = Things.preferring(USABLE, world, words);
        if (!MAY_BE_CONSUMED.test(found)) {
            return found;
        }
        var candidates = USABLE.test(found) ? USABLE.and(MAY_BE_CONSUMED) : MAY_BE_CONSUMED;
        return StrictLookup.among(candidates, "usable", world, words);
    }

    /** The tool is used up on it, and tinkering may destroy it too. */
    static ClientObject target(WorldSnapshot world, ClientObject tool, Words words) {
        return StrictLookup.among(
                thing -> !thing.guid().equals(tool.guid()), "a target for itself", world, words);
    }

    private static Reply open(Bot bot, Words words) {
        var container = Things.preferring(OPENS, bot.world(), words);
        if (Filters.vendor().test(container)) {
            return ShopCommands.listing(bot, container);
        }
        var contents = bot.open(container).await();
        return Filters.door().test(container)
                ? Reply.saying(
                        "The " + container.name() + " is open.",
                        json -> json.writeStartArray().writeEndArray())
                : Arguments.things(bot, container.name(), contents, "It is empty.");
    }

    private static Reply loot(Bot bot, Words words) {
        var world = bot.world();
        var container =
                Things.preferring(
                        Filters.corpse()
                                .or(Filters.container())
                                .and(thing -> !world.isCarried(thing.guid())),
                        world,
                        words);
        var loot = bot.takeAll(container).await();
        if (loot.taken().isEmpty() && !loot.left().isEmpty()) {
            throw loot.left().getFirst().failure();
        }
        return LootReply.of(bot.world(), container, loot);
    }

    private static Reply close(Bot bot, Words words) {
        var world = bot.world();
        var open = world.player().openContainer().flatMap(world::object);
        var thing =
                words.isEmpty()
                        ? open.orElseThrow(
                                () -> new CommandException("No corpse or chest is open."))
                        : Things.preferring(
                                Filters.door().or(other -> open.filter(other::equals).isPresent()),
                                world,
                                words);
        boolean isOpenDoor =
                Filters.door().test(thing)
                        && world.entities()
                                .entity(thing.guid())
                                .filter(door -> door.motion().command().equals(MotionCommand.ON))
                                .isPresent();
        if (!isOpenDoor && open.filter(thing::equals).isEmpty()) {
            throw new CommandException("The " + thing.displayName() + " is not open.");
        }
        (isOpenDoor ? bot.use(thing) : bot.closeContainer()).await();
        return thing(bot, "You close " + thing.displayName() + ".", thing);
    }

    private static Reply shortcut(Bot bot, Words words) {
        var halves = words.first();
        int slot = slot(halves.before());
        var named = Arguments.carried(bot.world(), halves.after());
        var item =
                MAY_BE_CONSUMED.test(named)
                        ? StrictLookup.possession(bot.world(), halves.after())
                        : named;
        bot.addShortcut(slot, item).await();
        return thing(bot, "Slot " + slot + " holds " + ObjectLabel.of(item) + ".", item);
    }

    private static Reply removeShortcut(Bot bot, Words words) {
        int slot = slot(words);
        bot.removeShortcut(slot).await();
        return Reply.saying("Slot " + slot + " is empty.");
    }

    private static Reply useShortcut(Bot bot, Words words) {
        int slot = slot(words);
        var item =
                bot.world()
                        .player()
                        .toolbar()
                        .object(slot)
                        .orElseThrow(() ->
                                new CommandException(
                                        "There is nothing in slot " + slot + ". Try toolbar."));
        var target =
                bot.world()
                        .selection()
                        .filter(selected ->
                                item.usability().needsTarget()
                                        && bot.world().isCarried(selected.guid()));
        if (target.isPresent() && !item.flags().has(ObjectFlags.HEALER)) {
            throw new CommandException(
                    "That may destroy the selected %s. If you mean it: use %s on %s"
                            .formatted(target.get().name(), item.guid(), target.get().guid()));
        }
        return thing(
                bot,
                "You use " + item.displayName() + ".",
                bot.useShortcut(slot).await().object(item.guid()).orElse(item));
    }

    private static Reply recall(Bot bot, Words words) {
        var place =
                words.isEmpty()
                        ? Recall.LIFESTONE
                        : Arrays.stream(Recall.values())
                                .filter(each -> nameOf(each).equalsIgnoreCase(words.name()))
                                .findFirst()
                                .orElseThrow(() ->
                                        new CommandException(
                                                "You can recall to: "
                                                        + Arrays.stream(Recall.values())
                                                                .map(UseCommands::nameOf)
                                                                .collect(Collectors.joining(", "))
                                                        + "."));
        return Reply.silent(LookingCommands.where(bot.recall(place).await()).json());
    }

    static Command.Handler recallTo(Recall place) {
        return (bot, words) -> {
            words.requireNone();
            return recall(bot, new Words(nameOf(place), "recall"));
        };
    }

    private static Reply die(Bot bot, Words words) {
        if (words.isEmpty() || !words.name().equalsIgnoreCase("now")) {
            throw new CommandException("Dying costs items and strength. If you mean it: die now");
        }
        return Reply.silent(LookingCommands.where(bot.die().await()).json());
    }

    private static String nameOf(Recall place) {
        return place.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static int slot(Words words) {
        return words.wholeNumber("The slot", 0, Toolbar.SLOTS - 1);
    }
}
