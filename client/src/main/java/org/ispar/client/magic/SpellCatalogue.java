package org.ispar.client.magic;

import static org.ispar.dat.record.magic.SpellEntry.BENEFICIAL;
import static org.ispar.dat.record.magic.SpellEntry.SELF_TARGETED;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.ispar.client.Spell;
import org.ispar.client.action.Failures;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.MagicSchool;
import org.ispar.dat.Dats;
import org.ispar.dat.record.magic.SpellTable;
import org.jspecify.annotations.Nullable;

/**
 * The DAT files' table of spells, read on first use and shared by their sessions. Any thread may
 * use it, but reading it is too slow for the loop.
 */
public final class SpellCatalogue {
    private final @Nullable Dats dats;
    private @Nullable Map<SpellId, Row> rows;

    /** A spell, with what decides how it is asked for. */
    record Row(
            SpellId id,
            String name,
            String description,
            MagicSchool school,
            DataId icon,
            int mana,
            boolean isOnSelf,
            boolean hasTarget,
            boolean isBeneficial)
            implements Spell {
        @Override
        public boolean needsTarget() {
            return hasTarget && !isOnSelf;
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** With no files it knows no spell. */
    public SpellCatalogue(@Nullable Dats dats) {
        this.dats = dats;
    }

    public Optional<Spell> find(SpellId id) {
        return Optional.ofNullable(rows().get(id));
    }

    /** Retail has several spells of one name: a player's, and those of items and monsters. */
    public Optional<Spell> find(String name, Set<SpellId> known) {
        var wanted = name.strip();
        return rows().values().stream()
                .filter(row -> row.name().equalsIgnoreCase(wanted))
                .map(Spell.class::cast)
                .min(
                        Comparator.comparing((Spell spell) -> !known.contains(spell.id()))
                                .thenComparing(Spell::id));
    }

    public SpellId require(String name, Set<SpellId> known) {
        return find(name, known)
                .orElseThrow(() ->
                        Failures.impossible(
                                rows().isEmpty()
                                        ? "Spells have names only with the game's DAT files (--dats). Without them, give the number of '"
                                                + name
                                                + "'."
                                        : "There is no spell called '" + name + "'."))
                .id();
    }

    public List<Spell> describe(Set<SpellId> spells) {
        return spells.stream()
                .flatMap(id -> find(id).stream())
                .sorted(Comparator.comparing(Spell::name).thenComparing(Spell::id))
                .toList();
    }

    private synchronized Map<SpellId, Row> rows() {
        if (rows == null) {
            var files = dats;
            var table =
                    files == null
                            ? null
                            : Dats.unlessDamaged(() -> files.find(SpellTable.class, SpellTable.ID));
            rows =
                    table == null
                            ? Map.of()
                            : table.spells().entries().stream()
                                    .collect(
                                            Collectors.toUnmodifiableMap(
                                                    Map.Entry::getKey,
                                                    entry -> row(entry.getKey(), entry.getValue()),
                                                    (first, _) -> first));
        }
        return rows;
    }

    private static Row row(SpellId id, org.ispar.dat.record.magic.SpellEntry spell) {
        return new Row(
                id,
                spell.name(),
                spell.description(),
                spell.school(),
                spell.icon(),
                spell.baseMana(),
                spell.is(SELF_TARGETED),
                !spell.casting().targetType().isEmpty(),
                spell.is(BENEFICIAL));
    }
}
