package org.ispar.client.magic;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ispar.client.Spell;
import org.ispar.client.SpellComponent;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.BoolProperty;
import org.ispar.world.WorldSnapshot;

/**
 * The components that a character carries, wants and needs, in one snapshot.
 *
 * @param account as the server spells it
 */
public record ComponentCounts(ComponentCatalogue catalogue, WorldSnapshot world, String account) {
    private static final int CHORIZITE = 111;
    private static final int PRISMATIC_TAPER = 188;

    public Map<SpellComponent, Integer> carried() {
        return counted(
                world.inventory().stream()
                        .map(item -> Map.entry(item.weenieClass(), item.stackSize())));
    }

    public Map<SpellComponent, Integer> wanted() {
        return counted(world.player().wantedComponents().entrySet().stream());
    }

    public Map<SpellComponent, Integer> neededFor(Spell spell) {
        if (!world.player().get(BoolProperty.SPELL_COMPONENTS_REQUIRED).orElse(true)) {
            return Map.of();
        }
        var entry = SpellRow.entryOf(spell);
        var formula =
                Schools.hasFoci(world, spell.school())
                        ? withFoci(entry.formula())
                        : entry.formulaFor(account);
        return counted(
                catalogue.numbered(formula).stream().map(each -> Map.entry(each.weenieClass(), 1)));
    }

    public Map<SpellComponent, Integer> lacking() {
        return shortOf(wanted());
    }

    /** The part of some amounts that is not carried. */
    public Map<SpellComponent, Integer> shortOf(Map<SpellComponent, Integer> amounts) {
        var carried = carried();
        return counted(
                amounts.entrySet().stream()
                        .map(each ->
                                Map.entry(
                                        each.getKey().weenieClass(),
                                        each.getValue() - carried.getOrDefault(each.getKey(), 0))));
    }

    /** Sums amounts by component, in order. What is no component, or no amount, is left out. */
    private Map<SpellComponent, Integer> counted(
            Stream<Map.Entry<WeenieClassId, Integer>> amounts) {
        var sums = new TreeMap<SpellComponent, Integer>(ComponentCatalogue.ORDER);
        amounts.filter(each -> each.getValue() > 0)
                .forEach(each ->
                        catalogue
                                .of(each.getKey())
                                .ifPresent(component ->
                                        sums.merge(component, each.getValue(), Integer::sum)));
        return Collections.unmodifiableMap(sums);
    }

    private static List<Integer> withFoci(List<Integer> formula) {
        int tapers = Scarab.first(formula).map(Scarab::prismaticTapers).orElse(0);
        return Stream.concat(
                        formula.stream()
                                .filter(each -> each == CHORIZITE || Scarab.of(each).isPresent()),
                        Collections.nCopies(tapers, PRISMATIC_TAPER).stream())
                .toList();
    }
}
