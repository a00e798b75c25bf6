package org.ispar.commands.builtin;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.client.Refill;
import org.ispar.client.SpellComponent;
import org.ispar.client.SpellComponent.Kind;
import org.ispar.client.abilities.Components;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Things;
import org.ispar.commands.line.Things.Fit;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Names;
import tools.jackson.core.JsonGenerator;

/** Spell components: what is carried, what is wanted, and buying the difference. */
final class ComponentCommands {
    static final Topic TOPIC =
            new Topic(
                    "Components",
                    new Command(
                                    "components",
                                    "The spell components that you carry, and how many you want.",
                                    ComponentCommands::components)
                            .also("comps"),
                    Command.part(
                                    "components want COUNT COMPONENT",
                                    "Set how many of a component fillcomps buys up to; 0 for none.",
                                    ComponentCommands::want)
                            .offering(
                                    "COMPONENT",
                                    bot ->
                                            bot.components().all().stream()
                                                    .map(SpellComponent::name)),
                    new Command(
                                    "fillcomps [TYPE] [MAX-PRICE]",
                                    "Buy the components that you lack at the open shop: all, or one type such as tapers.",
                                    ComponentCommands::fill)
                            .retail()
                            .offering("TYPE", _ -> types().stream()),
                    Command.part(
                                    "fillcomps clear",
                                    "Want no components any more.",
                                    ComponentCommands::clear)
                            .retail());

    /** The retail client's other words for two of the kinds. */
    private static final Map<String, Kind> SYNONYMS =
            Map.of("powderedgem", Kind.POWDER, "alchemicalsubstance", Kind.POTION);

    private ComponentCommands() {}

    static String listed(Map<SpellComponent, Integer> amounts) {
        return amounts.entrySet().stream()
                .map(each -> each.getValue() + " " + each.getKey().name())
                .collect(Collectors.joining(", "));
    }

    static void write(JsonGenerator json, Map<SpellComponent, Integer> amounts) {
        json.writeStartArray();
        amounts.forEach((component, count) ->
                start(json, component).writeNumberProperty("count", count).writeEndObject());
        json.writeEndArray();
    }

    private static Reply components(Bot bot, Words words) {
        words.requireNone();
        var all = all(bot);
        var carried = bot.components().carried();
        var wanted = bot.components().wanted();
        var shown =
                all.stream()
                        .filter(each -> carried.containsKey(each) || wanted.containsKey(each))
                        .toList();
        return new Reply(
                () ->
                        Line.headed(
                                "Components",
                                shown.stream()
                                        .map(each ->
                                                "%5d  %s%s"
                                                        .formatted(
                                                                carried.getOrDefault(each, 0),
                                                                each.name(),
                                                                wanted.containsKey(each)
                                                                        ? " ("
                                                                                + wanted.get(each)
                                                                                + " wanted)"
                                                                        : ""))
                                        .toList(),
                                "You carry none, and want none."),
                json -> {
                    json.writeStartArray();
                    shown.forEach(each ->
                            start(json, each)
                                    .writeNumberProperty("carried", carried.getOrDefault(each, 0))
                                    .writeNumberProperty("wanted", wanted.getOrDefault(each, 0))
                                    .writeEndObject());
                    json.writeEndArray();
                });
    }

    private static Reply want(Bot bot, Words words) {
        var halves = words.first();
        int count = halves.before().wholeNumber("The count", 0, Components.MAX_WANTED);
        var component = component(bot, halves.after().name());
        bot.components().want(component, count).await();
        return Reply.saying(
                "You want " + (count == 0 ? "no" : count) + " " + component.name() + ".",
                json ->
                        start(json, component)
                                .writeNumberProperty("wanted", count)
                                .writeEndObject());
    }

    private static Reply clear(Bot bot, Words words) {
        words.requireNone();
        bot.components().clearWanted().await();
        return Reply.saying("You want no components.");
    }

    private static Reply fill(Bot bot, Words words) {
        boolean hasPrice = !words.isEmpty() && words.last().after().isWholeNumber();
        long maxPrice =
                hasPrice
                        ? words.last().after().wholeNumber("The most to pay", 1, Integer.MAX_VALUE)
                        : Long.MAX_VALUE;
        var type = hasPrice ? words.last().before() : words;
        var kinds = type.isEmpty() ? EnumSet.allOf(Kind.class) : EnumSet.of(kind(type.name()));
        var refill = bot.components().refill(kinds, maxPrice).await();
        return Reply.saying(
                told(refill, bot.components().wanted().isEmpty()),
                json -> {
                    write(
                            json.writeStartObject()
                                    .writeNumberProperty("price", refill.price())
                                    .writeName("bought"),
                            refill.bought());
                    write(json.writeName("lacking"), refill.lacking());
                    json.writeEndObject();
                });
    }

    private static String told(Refill refill, boolean wantsNone) {
        if (wantsNone) {
            return "You want no components. Set some with components want COUNT COMPONENT.";
        }
        var bought =
                refill.bought().isEmpty()
                        ? "You buy nothing."
                        : "You buy %s for %,d pyreals."
                                .formatted(listed(refill.bought()), refill.price());
        if (refill.lacking().isEmpty()) {
            return refill.bought().isEmpty() ? "There is nothing to refill." : bought;
        }
        return bought + " You still lack " + listed(refill.lacking()) + ".";
    }

    private static Kind kind(String typed) {
        var word = typed.toLowerCase(Locale.ROOT).replace(" ", "").replaceFirst("s$", "");
        return Stream.of(Kind.values())
                .filter(kind -> kind != Kind.OTHER && Names.key(kind).equals(word))
                .findFirst()
                .or(() -> Optional.ofNullable(SYNONYMS.get(word)))
                .orElseThrow(() ->
                        new CommandException(
                                "'"
                                        + typed
                                        + "' is no type of component. The types are "
                                        + String.join(", ", types())
                                        + "."));
    }

    private static List<String> types() {
        return Stream.of(Kind.values())
                .filter(kind -> kind != Kind.OTHER)
                .map(kind -> Names.key(kind) + "s")
                .toList();
    }

    /** Money will be spent on it, so a part of a name must fit only one. */
    private static SpellComponent component(Bot bot, String name) {
        var fitting =
                all(bot).stream().filter(each -> Fit.of(each.name(), name) != Fit.NONE).toList();
        if (fitting.isEmpty()) {
            throw new CommandException("There is no component called '" + name + "'.");
        }
        return bot.components()
                .named(name)
                .or(() -> fitting.stream().findFirst().filter(_ -> fitting.size() == 1))
                .orElseThrow(() ->
                        new CommandException(
                                "'"
                                        + name
                                        + "' fits several components: "
                                        + fitting.stream()
                                                .map(SpellComponent::name)
                                                .collect(Collectors.joining(", "))
                                        + "."));
    }

    private static List<SpellComponent> all(Bot bot) {
        Things.requirePlayer(bot.world());
        var all = bot.components().all();
        if (all.isEmpty()) {
            throw new CommandException(
                    "No spell components are known here. They come from a server's DAT files (--dats); the practice world needs none.");
        }
        return all;
    }

    private static JsonGenerator start(JsonGenerator json, SpellComponent component) {
        return json.writeStartObject()
                .writeStringProperty("name", component.name())
                .writeStringProperty("kind", Names.key(component.kind()))
                .writeNumberProperty("wcid", component.weenieClass().value());
    }
}
