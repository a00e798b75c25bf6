package org.ispar.macro.hunt;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.client.Spell;
import org.ispar.client.SpellFamily;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.core.terms.WeenieError;
import org.ispar.world.player.Player;

/**
 * The character's best spell of each family, remembered since working it out counts every
 * component.
 */
final class CastableSpells {
    private static final double RELIABLE = 0.9;

    /** For a beginner, who casts nothing reliably. */
    private static final double WORTH_TRYING = 0.4;

    private final Bot bot;
    private final Map<String, Optional<Spell>> best = new HashMap<>();

    /** Several families may share a name: the retired weapon skills' spells were all renamed. */
    private final Map<String, Set<SpellFamily>> families = new HashMap<>();

    private int spellsKnown;
    private boolean hasWand;

    CastableSpells(Bot bot) {
        this.bot = bot;
    }

    static boolean isTrained(Player player, Skill skill) {
        return player.skill(skill).training().value() >= Training.TRAINED.value();
    }

    static boolean isBadLuck(ActionException failure) {
        return failure.error().filter(WeenieError.YOUR_SPELL_FIZZLED::equals).isPresent();
    }

    void forget(boolean carriesWand) {
        hasWand = carriesWand;
        best.clear();
    }

    /** By the family's name, or that of any known spell in it. */
    Optional<Spell> best(String family) {
        return hasWand ? best.computeIfAbsent(family, this::choose) : Optional.empty();
    }

    boolean knows(String family) {
        return !familiesCalled(family).isEmpty();
    }

    private Optional<Spell> choose(String name) {
        return DoubleStream.of(RELIABLE, WORTH_TRYING)
                .boxed()
                .flatMap(chance ->
                        familiesCalled(name).stream()
                                .flatMap(family -> bot.bestSpell(family, chance).stream())
                                .max(Comparator.comparingInt(Spell::power))
                                .stream())
                .findFirst();
    }

    private Set<SpellFamily> familiesCalled(String name) {
        int known = bot.world().player().spellbook().size();
        if (known != spellsKnown) {
            spellsKnown = known;
            families.clear();
            for (var spell : bot.spells()) {
                for (var key :
                        List.of(
                                spell.family().name(),
                                spell.name().replaceFirst(" [IVX]+$", ""),
                                spell.name())) {
                    families.computeIfAbsent(
                                    key.toLowerCase(Locale.ROOT), _ -> new LinkedHashSet<>())
                            .add(spell.family());
                }
            }
        }
        return families.getOrDefault(name.strip().toLowerCase(Locale.ROOT), Set.of());
    }
}
