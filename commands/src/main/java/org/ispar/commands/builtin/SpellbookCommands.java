package org.ispar.commands.builtin;

import java.util.Optional;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Things;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Names;
import org.ispar.core.terms.SpellbookFilter;
import org.ispar.core.value.Named;

/** Changes to the spellbook itself. */
final class SpellbookCommands {
    static final Command FORGET =
            new Command(
                    "forget-spell SPELL now",
                    "Take a spell out of your spellbook for good, by its whole name or number.",
                    SpellbookCommands::forget);
    static final Command FILTER =
            new Command(
                            "spellbook-filter [all | SCHOOL... LEVEL...]",
                            "Show or set the schools and levels that the spellbook shows, such as war life 7 8.",
                            SpellbookCommands::filter)
                    .offering("SCHOOL", _ -> Stream.of("creature", "item", "life", "war", "void"));

    private static final SpellbookFilter SCHOOLS = SpellbookFilter.of(0x200F);
    private static final SpellbookFilter LEVELS = SpellbookFilter.of(0x1FF0);

    private SpellbookCommands() {}

    private static Reply forget(Bot bot, Words words) {
        var halves = words.last();
        if (!halves.after().name().equalsIgnoreCase("now")) {
            throw new CommandException(
                    "A forgotten spell has to be learnt again from a scroll. If you mean it, type forget-spell "
                            + words.name()
                            + " now.");
        }
        var id =
                SpellLookup.exactly(bot, halves.before())
                        .orElseThrow(() ->
                                new CommandException(
                                        "No spell has the whole name '"
                                                + halves.before().name()
                                                + "'. Give all of it, or its number: spells lists them."));
        bot.forgetSpell(id).await();
        return Reply.saying(
                "You forget " + SpellLookup.nameOf(bot, id) + ".",
                json -> json.writeNumber(id.value()));
    }

    /** Naming no school means every school, and so for levels. */
    private static Reply filter(Bot bot, Words words) {
        if (!words.isEmpty()) {
            var named =
                    words.name().equalsIgnoreCase("all")
                            ? SpellbookFilter.NONE
                            : words.list().stream()
                                    .map(word -> flag(word).orElseThrow(words::misused))
                                    .reduce(SpellbookFilter.NONE, SpellbookFilter::with);
            var withSchools = named.hasAny(SCHOOLS) ? named : named.with(SCHOOLS);
            bot.setSpellbookFilter(named.hasAny(LEVELS) ? withSchools : withSchools.with(LEVELS))
                    .await();
        }
        var filter = Things.requirePlayer(bot.world()).player().spellbookFilter();
        return Reply.saying(
                "The spellbook shows: "
                        + (filter.has(SCHOOLS.with(LEVELS))
                                ? "every spell"
                                : filter.isEmpty() ? "nothing" : Names.of(filter))
                        + ".",
                json -> json.writeString(Names.key(filter)));
    }

    private static Optional<SpellbookFilter> flag(String word) {
        return Named.all(SpellbookFilter.class).stream()
                .filter(flag ->
                        !flag.isEmpty()
                                && flag.toString().replace("LEVEL_", "").equalsIgnoreCase(word))
                .findFirst();
    }
}
