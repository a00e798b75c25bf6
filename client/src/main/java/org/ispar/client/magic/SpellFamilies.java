package org.ispar.client.magic;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ispar.client.Spell;
import org.ispar.client.SpellFamily;
import org.ispar.client.SpellKind;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.MagicSchool;
import org.ispar.core.terms.PlayScript;
import org.ispar.dat.record.magic.SpellEntry;

/** Sorts a table's spells into families. */
final class SpellFamilies {

    private static final Pattern NUMERAL = Pattern.compile(" [IVX]+$");

    /**
     * What the spells of a family share. A category is too wide: one has both "Heal Self" and
     * "Healing Mastery", another "Stamina to Mana" and "Stamina to Health", and bolts are with
     * arcs.
     *
     * @param shown for a transfer, its effect on screen: nothing else tells where the points go
     * @param way for a portal spell, its name: every recall is in one category
     */
    private record Likeness(
            int category,
            MagicSchool school,
            int kind,
            int flags,
            ItemType target,
            PlayScript shown,
            String way) {}

    private SpellFamilies() {}

    static List<Spell> rows(Map<SpellId, SpellEntry> entries, ComponentCatalogue components) {
        return entries.entrySet().stream()
                .collect(Collectors.groupingBy(each -> likeness(each.getValue())))
                .values()
                .stream()
                .flatMap(members -> new Family(members, components).spells().stream())
                .toList();
    }

    private static Likeness likeness(SpellEntry spell) {
        int telling =
                SpellEntry.BENEFICIAL
                        | SpellEntry.SELF_TARGETED
                        | SpellEntry.NON_TRACKING
                        | SpellEntry.FELLOWSHIP;
        var kind = SpellRow.kindOf(spell);
        return new Likeness(
                spell.category(),
                spell.school(),
                spell.kind(),
                spell.flags() & telling,
                spell.casting().targetType(),
                kind == SpellKind.TRANSFER ? spell.casting().targetEffect() : PlayScript.NONE,
                kind == SpellKind.PORTAL ? withoutNumeral(spell.name()) : "");
    }

    private static String withoutNumeral(String name) {
        return NUMERAL.matcher(name).replaceFirst("");
    }

    private static final class Family implements SpellFamily {
        private final List<Spell> spells;
        private final String name;

        Family(List<Map.Entry<SpellId, SpellEntry>> members, ComponentCatalogue components) {
            spells =
                    members.stream()
                            .<Spell>map(each ->
                                    new SpellRow(each.getKey(), each.getValue(), this, components))
                            .sorted(Comparator.comparingInt(Spell::power).thenComparing(Spell::id))
                            .toList();
            var first =
                    spells.stream()
                            .filter(spell -> spell.name().endsWith(" I"))
                            .min(Comparator.comparing(Spell::id))
                            .orElse(spells.getFirst());
            name = withoutNumeral(first.name());
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public List<Spell> spells() {
            return spells;
        }

        @Override
        public String toString() {
            return name;
        }
    }
}
