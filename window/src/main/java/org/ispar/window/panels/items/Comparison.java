package org.ispar.window.panels.items;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ispar.commands.appraisal.Fact;
import org.ispar.core.terms.EquipMask;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** An appraisal beside that of what is worn in its place, with like facts on one row. */
final class Comparison {
    static final EquipMask WEAPON_HAND =
            EquipMask.ANY_HAND.without(EquipMask.SHIELD).without(EquipMask.MISSILE_AMMO);

    private Comparison() {}

    /** What the thing would take the place of, the closest match first. */
    static List<ClientObject> rivals(WorldSnapshot world, ClientObject thing) {
        if (thing.wielder().equals(Optional.of(world.player().guid()))) {
            return List.of();
        }
        var places =
                thing.validLocations().hasAny(WEAPON_HAND) ? WEAPON_HAND : thing.validLocations();
        return world.equipment().stream()
                .filter(worn -> worn.equippedAt().hasAny(places))
                .sorted(
                        Comparator.comparingInt(worn ->
                                -Integer.bitCount(worn.equippedAt().value() & places.value())))
                .toList();
    }

    static View of(List<Fact> examined, List<Fact> worn) {
        var rows = new ArrayList<View>();
        for (var label : labels(examined, worn)) {
            rows.add(row(FactRows.label(label), side(examined, label), side(worn, label)));
        }
        return column(rows).gap(2);
    }

    /**
     * Both lists' in the order of reading: one that only the second has follows what it follows
     * there.
     */
    private static List<String> labels(List<Fact> first, List<Fact> second) {
        var labels =
                first.stream()
                        .map(Fact::label)
                        .distinct()
                        .collect(Collectors.toCollection(ArrayList::new));
        int next = 0;
        for (var fact : second) {
            if (!labels.contains(fact.label())) {
                labels.add(fact.isProse() ? labels.size() : next, fact.label());
            }
            next = labels.indexOf(fact.label()) + 1;
        }
        return labels;
    }

    private static View side(List<Fact> facts, String label) {
        var values =
                facts.stream()
                        .filter(fact -> fact.label().equals(label))
                        .map(Comparison::value)
                        .toList();
        return column(
                        values.isEmpty()
                                ? List.of(text(label.isEmpty() ? "" : "–").in(ThemeColour.DISABLED))
                                : values)
                .gap(1)
                .grow();
    }

    /** There is no room for notes, so they are tooltips. */
    private static View value(Fact fact) {
        var value = FactRows.value(fact);
        return fact.note().isEmpty()
                ? value
                : value.with(MouseActions.NONE.telling(fact, () -> FactRows.note(fact)));
    }
}
