package org.ispar.commands.builtin;

import static org.ispar.commands.builtin.SpellLookup.nameOf;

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
import org.ispar.core.terms.IntProperty;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Enchantment;
import tools.jackson.core.JsonGenerator;

/** Spells, by name where there are DAT files and by number anywhere. */
final class MagicCommands {
    static final Topic TOPIC =
            new Topic(
                    "Magic",
                    new Command(
                            "spells [SPELL]",
                            "The spells that you know, or those with this in their name or their family's.",
                            MagicCommands::spells),
                    new Command(
                            "spell SPELL",
                            "Describe a spell: its level, range and components, and your chance to cast it.",
                            (bot, words) -> SpellSheet.of(bot, SpellLookup.described(bot, words))),
                    new Command(
                            "cast SPELL [on X]",
                            "Cast a spell, taking your wand if need be. Without its level, the best that you can.",
                            MagicCommands::cast),
                    new Command(
                            "can-see X",
                            "Whether a bolt or an arrow would get to something from here.",
                            MagicCommands::canSee),
                    new Command(
                            "enchantments",
                            "The spells that are on you, and the time that they have left.",
                            MagicCommands::enchantments),
                    new Command(
                            "spell-bar BAR [add|remove SPELL]",
                            "Show or change a spell bar, from 0 to 7.",
                            MagicCommands::spellBar),
                    SpellbookCommands.FORGET,
                    SpellbookCommands.FILTER);

    private static final int LAST_BAR = 7;

    private MagicCommands() {}

    private static Reply spells(Bot bot, Words words) {
        var known =
                bot.world().player().spellbook().stream()
                        .filter(id ->
                                words.isEmpty()
                                        || bot.spell(id)
                                                        .map(spell ->
                                                                SpellLookup.fit(
                                                                        spell, words.name()))
                                                        .orElseGet(() ->
                                                                Fit.of(
                                                                        nameOf(bot, id),
                                                                        words.name()))
                                                != Fit.NONE)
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
        var id = SpellLookup.spell(bot, halves.map(Words.Halves::before).orElse(words));
        var spell = bot.spell(id);
        var target =
                halves.map(on -> SpellLookup.target(Things.requirePlayer(world), spell, on.after()))
                        .or(() ->
                                world.selection()
                                        .filter(_ -> spell.filter(Spell::needsTarget).isPresent()));
        target.map(thing -> bot.cast(id, thing)).orElseGet(() -> bot.cast(id)).await();
        return Reply.saying(
                "You cast "
                        + nameOf(bot, id)
                        + target.map(thing -> " on " + thing.displayName()).orElse("")
                        + ".",
                json -> {
                    writeProperties(json.writeStartObject(), bot, id);
                    target.ifPresent(
                            thing -> json.writeStringProperty("target", thing.guid().toString()));
                    json.writeEndObject();
                });
    }

    private static Reply canSee(Bot bot, Words words) {
        var world = bot.world();
        var thing =
                Arguments.orSelection(
                        each ->
                                world.position(each.guid()).isPresent()
                                        && !world.isCarried(each.guid()),
                        world,
                        words);
        boolean isClear = bot.hasLineOfSight(thing);
        return Reply.saying(
                "You have "
                        + (isClear ? "a" : "no")
                        + " clear line to "
                        + thing.displayName()
                        + ".",
                json -> json.writeBoolean(isClear));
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
                                                                        .map(SpellSheet::clock)
                                                                        .orElse("lasting"),
                                                                label(bot, each)))
                                        .toList(),
                                "None."),
                json -> {
                    json.writeStartArray();
                    for (var each : active) {
                        writeProperties(json.writeStartObject(), bot, each.spell());
                        each.cooldown()
                                .ifPresent(
                                        cooldown -> json.writeNumberProperty("cooldown", cooldown));
                        each.timeLeft()
                                .ifPresent(left ->
                                        json.writeNumberProperty("secondsLeft", left.toSeconds()));
                        json.writeEndObject();
                    }
                    json.writeEndArray();
                });
    }

    /** A cooldown is named for a carried item that waits on it. */
    private static String label(Bot bot, Enchantment enchantment) {
        if (enchantment.cooldown().isEmpty()) {
            return nameOf(bot, enchantment.spell());
        }
        return "Cooldown of "
                + bot.world().inventory().stream()
                        .filter(item ->
                                item.get(IntProperty.SHARED_COOLDOWN)
                                        .equals(enchantment.cooldown()))
                        .map(ClientObject::name)
                        .findFirst()
                        .orElse("an item that you used");
    }

    private static Reply spellBar(Bot bot, Words words) {
        var halves = words.first();
        int bar = halves.before().wholeNumber("The bar", 0, LAST_BAR);
        if (!halves.after().isEmpty()) {
            var change = halves.after().first();
            (switch (change.before().name()) {
                        case "add" ->
                                bot.addToSpellBar(
                                        bar,
                                        Integer.MAX_VALUE,
                                        SpellLookup.spell(bot, change.after()));
                        case "remove" ->
                                bot.removeFromSpellBar(bar, onBar(bot, bar, change.after()));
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

    /** Part of a name is looked for on the bar itself. */
    private static SpellId onBar(Bot bot, int bar, Words words) {
        return SpellLookup.exactly(bot, words)
                .or(() ->
                        bot.world().player().spellBars().get(bar).stream()
                                .flatMap(id -> bot.spell(id).stream())
                                .filter(spell -> SpellLookup.fit(spell, words.name()) != Fit.NONE)
                                .min(
                                        Comparator.comparing(
                                                spell -> SpellLookup.fit(spell, words.name())))
                                .map(Spell::id))
                .orElseThrow(() ->
                        new CommandException(
                                "No spell on that bar is called '" + words.name() + "'."));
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
        bot.spell(id)
                .ifPresentOrElse(
                        spell -> SpellSheet.writeProperties(json, spell),
                        () -> json.writeNumberProperty("id", id.value()));
    }
}
