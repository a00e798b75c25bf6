package org.ispar.client.magic;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.ispar.client.Spell;
import org.ispar.client.SpellFamily;
import org.ispar.client.action.Failures;
import org.ispar.core.identity.SpellId;
import org.ispar.dat.Dats;
import org.ispar.dat.record.magic.SpellTable;
import org.jspecify.annotations.Nullable;

/**
 * The DAT files' table of spells, read on first use and shared by their sessions. Any thread may
 * use it, but reading it is too slow for the loop.
 */
public final class SpellCatalogue {
    private final @Nullable Dats dats;
    private @Nullable Map<SpellId, Spell> rows;
    private @Nullable ComponentCatalogue components;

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
        return first(spell -> spell.name().equalsIgnoreCase(wanted), known);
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

    /** A family that has a known spell comes before another of the same name. */
    public Optional<SpellFamily> findFamily(String name, Set<SpellId> known) {
        var wanted = name.strip();
        return first(spell -> spell.family().name().equalsIgnoreCase(wanted), known)
                .or(() -> find(name, known))
                .map(Spell::family);
    }

    public synchronized ComponentCatalogue components() {
        if (components == null) {
            components = new ComponentCatalogue(dats);
        }
        return components;
    }

    private Optional<Spell> first(Predicate<Spell> fits, Set<SpellId> known) {
        return rows().values().stream()
                .filter(fits)
                .min(
                        Comparator.comparing((Spell spell) -> !known.contains(spell.id()))
                                .thenComparing(Spell::id));
    }

    private synchronized Map<SpellId, Spell> rows() {
        if (rows == null) {
            var files = dats;
            var table =
                    files == null
                            ? null
                            : Dats.unlessDamaged(() -> files.find(SpellTable.class, SpellTable.ID));
            rows =
                    table == null
                            ? Map.of()
                            : SpellFamilies.rows(table.spells().toMap(), components()).stream()
                                    .collect(
                                            Collectors.toUnmodifiableMap(
                                                    Spell::id, spell -> spell));
        }
        return rows;
    }
}
