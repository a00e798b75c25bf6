package org.ispar.commands.builtin;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.ispar.client.Bot;
import org.ispar.client.Spell;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Things;
import org.ispar.commands.line.Things.Fit;
import org.ispar.commands.line.Words;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.ItemType;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Finds the spell that a user names, and the thing to cast it on. */
final class SpellLookup {
    private static final int LAST_SPELL = 0xFFFF;
    private static final List<String> NUMERALS =
            List.of("i", "ii", "iii", "iv", "v", "vi", "vii", "viii");

    private SpellLookup() {}

    /** A number, a whole name, or part of the name of a known spell or of its family. */
    static SpellId spell(Bot bot, Words words) {
        return exactly(bot, words)
                .or(() -> byLevel(bot, words))
                .orElseGet(() -> bestFit(bot, words.name()).id());
    }

    /** The same, where the DAT files must describe it. */
    static Spell described(Bot bot, Words words) {
        var id = spell(bot, words);
        return bot.spell(id)
                .orElseThrow(() ->
                        new CommandException(
                                "Nothing is known of spell "
                                        + id.value()
                                        + ". Spells are described by the DAT files (--dats)."));
    }

    /** By its number or its whole name. */
    static Optional<SpellId> exactly(Bot bot, Words words) {
        return words.isWholeNumber()
                ? Optional.of(new SpellId(words.wholeNumber("A spell's number", 1, LAST_SPELL)))
                : bot.spell(words.name()).map(Spell::id);
    }

    /** How well the name of a spell, or of its family, fits. */
    static Fit fit(Spell spell, String typed) {
        var own = Fit.of(spell.name(), typed);
        var family = Fit.of(spell.family().name(), typed);
        return own.compareTo(family) <= 0 ? own : family;
    }

    /**
     * Of the things with a name, the kind that the spell is for: a golem before a Golem Essence.
     */
    static ClientObject target(WorldSnapshot world, Optional<Spell> spell, Words words) {
        var castable = Filters.creature();
        var likely = Filters.monster();
        if (spell.filter(Spell::isBeneficial).isPresent()) {
            likely =
                    spell.get().targetType().has(ItemType.CREATURE)
                            ? castable.and(Filters.monster().negate())
                            : Filters.player().or(Filters.type(spell.get().targetType()));
        }
        return Things.find(likely, world, words.name())
                .filter(likely)
                .orElseGet(() -> Things.preferring(castable, world, words));
    }

    static String nameOf(Bot bot, SpellId id) {
        return bot.spell(id).map(Spell::name).orElse("spell " + id.value());
    }

    /** "strength self 7", or "vii": a family's known spell of a level, whatever it is called. */
    private static Optional<SpellId> byLevel(Bot bot, Words words) {
        var halves = words.last();
        var last = halves.after().name().toLowerCase(Locale.ROOT);
        int level = last.matches("[1-8]") ? Integer.parseInt(last) : NUMERALS.indexOf(last) + 1;
        if (level == 0 || halves.before().isEmpty()) {
            return Optional.empty();
        }
        var family = halves.before().name();
        return bot.spells().stream()
                .filter(spell ->
                        spell.level() == level && Fit.of(spell.family().name(), family) != Fit.NONE)
                .min(Comparator.comparing(spell -> Fit.of(spell.family().name(), family)))
                .map(Spell::id);
    }

    /** A family's name stands for its best spell, or for its easiest if none is reliable. */
    private static Spell bestFit(Bot bot, String name) {
        var known = bot.spells();
        var found =
                known.stream()
                        .filter(spell -> fit(spell, name) != Fit.NONE)
                        .min(
                                Comparator.comparing((Spell spell) -> fit(spell, name))
                                        .thenComparingInt(spell -> -spell.mana()))
                        .orElseThrow(() ->
                                new CommandException(
                                        known.isEmpty()
                                                        && !bot.world()
                                                                .player()
                                                                .spellbook()
                                                                .isEmpty()
                                                ? "Spells have names only with --dats. Give the spell's number: spells lists them."
                                                : "You know no spell called '"
                                                        + name
                                                        + "'. Try spells."));
        var family = found.family();
        return Fit.of(family.name(), name) == Fit.NONE
                ? found
                : bot.bestSpell(family)
                        .or(() -> family.spells().stream().filter(known::contains).findFirst())
                        .orElse(found);
    }
}
