package org.ispar.commands.builtin;

import java.util.Comparator;
import java.util.List;
import org.ispar.client.Bot;
import org.ispar.client.Spell;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Things;
import org.ispar.commands.line.Things.Fit;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Names;
import org.ispar.core.identity.SpellId;
import org.ispar.world.Filters;
import tools.jackson.core.JsonGenerator;

/** Spells, by name where there are DAT files and by number anywhere. */
final class MagicCommands {
    static final Topic TOPIC =
            new Topic(
                    "Magic",
                    new Command(
                            "spells [SPELL]",
                            "The spells that you know, or those of them with this in their name.",
                            MagicCommands::spells),
                    new Command(
                            "cast SPELL [on X]",
                            "Cast a spell, by name or number, taking your wand if need be.",
                            MagicCommands::cast),
                    new Command(
                            "enchantments",
                            "The spells that are on you, and the time that they have left.",
                            MagicCommands::enchantments),
                    new Command(
                            "spell-bar BAR [add|remove SPELL]",
                            "Show or change a spell bar, from 0 to 7.",
                            MagicCommands::spellBar));

    private static final int LAST_BAR = 7;
    private static final int LAST_SPELL = 0xFFFF;

    private MagicCommands() {}

    private static Reply spells(Bot bot, Words words) {
        var known =
                bot.world().player().spellbook().stream()
                        .filter(id ->
                                words.isEmpty()
                                        || Fit.of(nameOf(bot, id), words.name()) != Fit.NONE)
                        .sorted(
                                Comparator.comparing((SpellId id) ->
                                                bot.spell(id).map(Spell::name).orElse(""))
                                        .thenComparing(id -> id))
                        .toList();
        var heading =
                known.isEmpty() || !bot.spells().isEmpty()
                        ? "Spells"
                        : "Spells (their names need --dats)";
        return listing(bot, heading, known, "You know none.");
    }

    private static Reply cast(Bot bot, Words words) {
        var world = bot.world();
        var halves = words.around("on").filter(_ -> bot.spell(words.name()).isEmpty());
        var id = spell(bot, halves.map(Words.Halves::before).orElse(words));
        var spell = bot.spell(id);
        var suits =
                spell.filter(Spell::isBeneficial).isPresent()
                        ? Filters.monster().negate().and(Filters.corpse().negate())
                        : Filters.monster();
        var target =
                halves.map(on -> Things.preferring(suits, world, on.after()))
                        .or(() ->
                                world.selection()
                                        .filter(_ -> spell.filter(Spell::needsTarget).isPresent()));
        target.map(thing -> bot.cast(id, thing)).orElseGet(() -> bot.cast(id)).await();
        return Reply.saying(
                "You cast "
                        + nameOf(bot, id)
                        + target.map(thing -> " on " + thing.name()).orElse("")
                        + ".",
                json -> {
                    writeProperties(json.writeStartObject(), bot, id);
                    target.ifPresent(
                            thing -> json.writeStringProperty("target", thing.guid().toString()));
                    json.writeEndObject();
                });
    }

    private static Reply enchantments(Bot bot, Words words) {
        words.requireNone();
        var active = bot.world().player().enchantments();
        return new Reply(
                () ->
                        Line.headed(
                                "Enchantments",
                                active.stream()
                                        .map(each ->
                                                "%7s  %s"
                                                        .formatted(
                                                                each.timeLeft()
                                                                        .map(left ->
                                                                                "%d:%02d"
                                                                                        .formatted(
                                                                                                left
                                                                                                        .toMinutes(),
                                                                                                left
                                                                                                        .toSecondsPart()))
                                                                        .orElse("lasting"),
                                                                nameOf(bot, each.spell())))
                                        .toList(),
                                "None."),
                json -> {
                    json.writeStartArray();
                    for (var each : active) {
                        writeProperties(json.writeStartObject(), bot, each.spell());
                        each.timeLeft()
                                .ifPresent(left ->
                                        json.writeNumberProperty("secondsLeft", left.toSeconds()));
                        json.writeEndObject();
                    }
                    json.writeEndArray();
                });
    }

    private static Reply spellBar(Bot bot, Words words) {
        var halves = words.first();
        int bar = halves.before().wholeNumber("The bar", 0, LAST_BAR);
        if (!halves.after().isEmpty()) {
            var change = halves.after().first();
            (switch (change.before().name()) {
                        case "add" ->
                                bot.addToSpellBar(
                                        bar, Integer.MAX_VALUE, spell(bot, change.after()));
                        case "remove" -> bot.removeFromSpellBar(bar, spell(bot, change.after()));
                        default -> throw words.misused();
                    })
                    .await();
        }
        var bars = bot.world().player().spellBars();
        return listing(
                bot,
                "Spell bar " + bar,
                bar < bars.size() ? bars.get(bar) : List.of(),
                "It is empty.");
    }

    /**
     * A number, a whole name, or part of a known spell's name. Of several levels, the one that
     * costs most mana is taken.
     */
    private static SpellId spell(Bot bot, Words words) {
        if (words.isWholeNumber()) {
            return new SpellId(words.wholeNumber("A spell's number", 1, LAST_SPELL));
        }
        var name = words.name();
        var known = bot.spells();
        return bot.spell(name)
                .or(() ->
                        known.stream()
                                .filter(spell -> Fit.of(spell.name(), name) != Fit.NONE)
                                .min(
                                        Comparator.comparing(
                                                        (Spell spell) -> Fit.of(spell.name(), name))
                                                .thenComparingInt(spell -> -spell.mana())))
                .map(Spell::id)
                .orElseThrow(() ->
                        new CommandException(
                                known.isEmpty() && !bot.world().player().spellbook().isEmpty()
                                        ? "Spells have names only with --dats. Give the spell's number: spells lists them."
                                        : "You know no spell called '" + name + "'. Try spells."));
    }

    private static Reply listing(Bot bot, String heading, List<SpellId> spells, String ifNone) {
        return new Reply(
                () ->
                        Line.headed(
                                heading, spells.stream().map(id -> row(bot, id)).toList(), ifNone),
                json -> {
                    json.writeStartArray();
                    for (var id : spells) {
                        writeProperties(json.writeStartObject(), bot, id);
                        json.writeEndObject();
                    }
                    json.writeEndArray();
                });
    }

    private static String row(Bot bot, SpellId id) {
        return "%5d".formatted(id.value())
                + bot.spell(id)
                        .map(spell ->
                                "  %-32s %3d mana  %s"
                                        .formatted(
                                                spell.name(),
                                                spell.mana(),
                                                Names.of(spell.school())))
                        .orElse("");
    }

    private static void writeProperties(JsonGenerator json, Bot bot, SpellId id) {
        json.writeNumberProperty("id", id.value());
        bot.spell(id)
                .ifPresent(spell ->
                        json.writeStringProperty("name", spell.name())
                                .writeStringProperty("school", Names.key(spell.school()))
                                .writeNumberProperty("mana", spell.mana())
                                .writeBooleanProperty("needsTarget", spell.needsTarget()));
    }

    private static String nameOf(Bot bot, SpellId id) {
        return bot.spell(id).map(Spell::name).orElse("spell " + id.value());
    }
}
