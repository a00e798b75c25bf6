package org.ispar.commands.builtin;

import static org.ispar.commands.builtin.Arguments.counted;
import static org.ispar.commands.builtin.Arguments.possession;
import static org.ispar.commands.builtin.Arguments.thing;

import java.util.function.Predicate;
import org.ispar.client.Bot;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.StrictLookup;
import org.ispar.commands.line.Things;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.ObjectLabel;
import org.ispar.core.terms.EquipMask;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Moving, wearing and wielding things. */
final class ItemCommands {
    static final Topic TOPIC =
            new Topic(
                    "Things",
                    new Command(
                            "get X",
                            "Pick a thing up, from the ground or from an open container.",
                            ItemCommands::get),
                    new Command(
                            "drop ITEM [N]",
                            "Put a thing, or some of a stack, on the ground.",
                            ItemCommands::drop),
                    new Command(
                            "put X in Y [at SLOT]",
                            "Move a thing to a pack or chest; the main pack is me.",
                            ItemCommands::put),
                    new Command(
                            "give ITEM [N] to Y",
                            "Hand a thing, or some of a stack, to someone.",
                            ItemCommands::give),
                    new Command(
                            "split X N [into Y]",
                            "Take some of a stack apart.",
                            ItemCommands::split),
                    new Command(
                            "merge X [N] into Y", "Add one stack to another.", ItemCommands::merge),
                    new Command(
                            "wield X [N] [on left|right]",
                            "Wear or wield a thing, putting away what is in the way.",
                            ItemCommands::wield),
                    new Command("unwield ITEM", "Take a thing off.", ItemCommands::unwield));

    /** No container has more slots than a byte can count. */
    private static final int LAST_SLOT = 255;

    private ItemCommands() {}

    private static Reply get(Bot bot, Words words) {
        var world = bot.world();
        var item =
                Things.preferring(
                        Filters.item()
                                .and(thing ->
                                        !world.isCarried(thing.guid())
                                                && thing.wielder().isEmpty()),
                        world,
                        words);
        if (world.isCarried(item.guid())) {
            throw new CommandException(
                    "You have the " + item.displayName() + " already, and there is no other here.");
        }
        return thing(bot, "You pick up " + ObjectLabel.of(item) + ".", bot.pickUp(item).await());
    }

    private static Reply drop(Bot bot, Words words) {
        var some = counted(bot.world(), words);
        var item = possession(bot.world(), some);
        var dropped = bot.drop(item, some.count().orElse(item.stackSize())).await();
        return thing(bot, "You drop " + ObjectLabel.of(dropped) + ".", dropped);
    }

    private static Reply put(Bot bot, Words words) {
        var world = bot.world();
        var place = words.around("at").filter(halves -> halves.after().isWholeNumber());
        var halves = place.map(Words.Halves::before).orElse(words).split("in");
        var container = container(world, halves.after());
        var item =
                source(
                        thing -> !thing.guid().equals(container.guid()),
                        container,
                        world,
                        halves.before());
        var moved =
                bot.move(
                                item,
                                container,
                                place.map(slot ->
                                                slot.after().wholeNumber("The slot", 0, LAST_SLOT))
                                        .orElse(0))
                        .await();
        return thing(
                bot,
                "You put "
                        + ObjectLabel.of(moved)
                        + " in "
                        + (container.guid().equals(world.player().guid())
                                ? "your main pack"
                                : container.name())
                        + ".",
                moved);
    }

    private static Reply give(Bot bot, Words words) {
        var world = bot.world();
        var halves = words.split("to");
        var some = counted(world, halves.before());
        var item = possession(world, some);
        var receiver =
                StrictLookup.among(
                        Filters.creature().and(Things.notMe(world)),
                        "someone to give to",
                        world,
                        halves.after());
        var after = bot.give(item, some.count().orElse(item.stackSize()), receiver).await();
        int given =
                item.stackSize()
                        - after.object(item.guid())
                                .filter(rest -> after.isCarried(rest.guid()))
                                .map(ClientObject::stackSize)
                                .orElse(0);
        // The server says "You give …" itself.
        return Reply.silent(json ->
                json.writeStartObject()
                        .writeStringProperty("guid", item.guid().toString())
                        .writeStringProperty("name", item.name())
                        .writeNumberProperty("count", given)
                        .writeStringProperty("receiver", receiver.guid().toString())
                        .writeEndObject());
    }

    private static Reply split(Bot bot, Words words) {
        var world = bot.world();
        var target = words.around("into");
        var halves = target.map(Words.Halves::before).orElse(words).last();
        if (halves.before().isEmpty()) {
            throw words.misused();
        }
        int count = halves.after().wholeNumber("The count", 1, Integer.MAX_VALUE);
        var container = target.map(into -> container(world, into.after()));
        var stack =
                source(
                        thing -> thing.stackSize() > count,
                        container.orElseGet(bot::self),
                        world,
                        halves.before());
        var made =
                container
                        .map(into -> bot.split(stack, count, into))
                        .orElseGet(() -> bot.split(stack, count))
                        .await();
        return thing(bot, "You split off " + ObjectLabel.withGuid(made), made);
    }

    private static Reply merge(Bot bot, Words words) {
        var world = bot.world();
        var halves = words.split("into");
        var some = counted(world, halves.before());
        // With one name for both, they are two stacks of that name.
        var named = Things.guid(some.name().name());
        Predicate<ClientObject> hasRoom =
                thing ->
                        thing.stackSize() < thing.maxStackSize()
                                && named.filter(thing.guid()::equals).isEmpty();
        var target = destination(hasRoom, "a stack with room", world, halves.after());
        var source =
                source(
                        thing ->
                                thing.weenieClass().equals(target.weenieClass())
                                        && !thing.guid().equals(target.guid()),
                        target,
                        world,
                        some.name());
        var merged =
                (some.count().isPresent()
                                ? bot.merge(source, some.count().getAsInt(), target)
                                : bot.merge(source, target))
                        .await();
        return thing(bot, "The stack is now " + ObjectLabel.of(merged) + ".", merged);
    }

    private static ClientObject container(WorldSnapshot world, Words words) {
        return destination(
                thing -> thing.itemCapacity() > 0 && !Filters.creature().test(thing),
                "a container",
                world,
                words);
    }

    /**
     * A thing that is moved out of the character's packs may be lost, so that takes exact names.
     */
    private static ClientObject destination(
            Predicate<ClientObject> suits, String kind, WorldSnapshot world, Words words) {
        var // A hook takes the name of what hangs on it.
                found = Things.preferring(suits.and(Filters.item()), world, words);
        return isOwn(world, found) ? found : StrictLookup.among(suits, kind, world, words);
    }

    private static ClientObject source(
            Predicate<ClientObject> suits,
            ClientObject destination,
            WorldSnapshot world,
            Words words) {
        var carried = suits.and(thing -> world.isCarried(thing.guid()));
        var found = Things.preferring(carried, world, words);
        if (!carried.test(found)) {
            found = Things.preferring(suits, world, words);
        }
        return isOwn(world, destination) || !carried.test(found)
                ? found
                : StrictLookup.among(carried, "yours", world, words);
    }

    private static boolean isOwn(WorldSnapshot world, ClientObject thing) {
        return world.isCarried(thing.guid()) || thing.guid().equals(world.player().guid());
    }

    private static Reply wield(Bot bot, Words words) {
        var world = bot.world();
        var side =
                words.around("on")
                        .filter(halves -> halves.after().name().matches("(?i)left|right"));
        var some = counted(world, side.map(Words.Halves::before).orElse(words));
        var name = some.name();
        var item =
                Things.preferring(
                        thing -> !thing.validLocations().isEmpty() && world.isCarried(thing.guid()),
                        world,
                        name);
        var worn =
                side.map(halves ->
                                bot.wield(
                                        item,
                                        place(
                                                item,
                                                halves.after().name().equalsIgnoreCase("left"))))
                        .orElseGet(() ->
                                some.count().isPresent()
                                        ? bot.wield(item, some.count().getAsInt())
                                        : bot.wield(item))
                        .await();
        boolean isHeld = worn.equippedAt().hasAny(EquipMask.ANY_HAND.with(EquipMask.MISSILE_AMMO));
        return thing(bot, (isHeld ? "You wield " : "You wear ") + ObjectLabel.of(worn) + ".", worn);
    }

    private static EquipMask place(ClientObject item, boolean left) {
        var valid = item.validLocations();
        if (valid.hasAny(EquipMask.FINGER_WEAR)) {
            return left ? EquipMask.FINGER_WEAR_LEFT : EquipMask.FINGER_WEAR_RIGHT;
        }
        if (valid.hasAny(EquipMask.WRIST_WEAR)) {
            return left ? EquipMask.WRIST_WEAR_LEFT : EquipMask.WRIST_WEAR_RIGHT;
        }
        if (valid.has(EquipMask.MELEE_WEAPON)) {
            return left ? EquipMask.SHIELD : EquipMask.MELEE_WEAPON;
        }
        throw new CommandException(
                "Only rings, bracelets and one-handed weapons can go on either side.");
    }

    private static Reply unwield(Bot bot, Words words) {
        var world = bot.world();
        var item =
                bot.unwield(Things.preferring(world.equipment()::contains, world, words)).await();
        return thing(bot, "You put away " + ObjectLabel.of(item) + ".", item);
    }
}
