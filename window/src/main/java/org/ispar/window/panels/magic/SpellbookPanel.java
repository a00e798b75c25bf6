package org.ispar.window.panels.magic;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.field;
import static org.ispar.window.panels.view.Views.list;
import static org.ispar.window.panels.view.Views.longList;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.tabs;
import static org.ispar.window.panels.view.Views.text;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.ispar.commands.text.Names;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.MagicSchool;
import org.ispar.core.value.Named;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** The spells that the character knows, by school and by name. */
public final class SpellbookPanel implements WindowPanel {
    static final PanelSpec SPEC =
            new PanelSpec(
                    "spellbook",
                    "Spells",
                    PanelSpec.Kind.WINDOW,
                    320,
                    PanelPosition.bottom(1, -8, 72),
                    "F5");

    /** What is asked for: the spells of a school, or of any, that have some text in their names. */
    private record Query(Set<SpellId> known, MagicSchool school, String text) {}

    private final PanelActions actions;
    private final SpellSlots spells;
    private final Draft search = Draft.of(60);
    private MagicSchool school = MagicSchool.NONE;
    private @Nullable Query asked;
    private @Nullable List<SpellId> found;

    public SpellbookPanel(PanelActions actions, SpellSlots spells) {
        this.actions = actions;
        this.spells = spells;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public View view(WorldSnapshot world) {
        ask(world);
        return page(world, found);
    }

    @Override
    public View preview(WorldSnapshot world) {
        ask(world);
        return page(world, world.player().spellbook().stream().limit(1).toList());
    }

    private void ask(WorldSnapshot world) {
        var query =
                new Query(
                        world.player().spellbook(),
                        school,
                        search.text().strip().toLowerCase(Locale.ROOT));
        if (asked == null || !asked.equals(query)) {
            asked = query;
            // A veteran knows thousands, which take longer than a frame to sort.
            actions.compute(
                    () -> find(query), result -> found = query.equals(asked) ? result : found);
        }
    }

    /** With no spells yet while they are being sorted. */
    private View page(WorldSnapshot world, @Nullable List<SpellId> listed) {
        return column(
                tabs(
                        3,
                        Named.all(MagicSchool.class),
                        school,
                        SpellbookPanel::shortName,
                        chosen -> school = chosen),
                field(search, "Search", search::blur),
                listed == null
                        ? list(250, List.of(), "")
                        : longList(
                                250,
                                listed,
                                id -> line(world, id),
                                world.player().spellbook().isEmpty()
                                        ? "You know no spells."
                                        : "No spell matches."),
                faint("Double-click to cast, or drag to the spell bar."));
    }

    private List<SpellId> find(Query query) {
        var table = spells.iconsAndSpells();
        return query.known.stream()
                .filter(id ->
                        query.school.equals(MagicSchool.NONE)
                                || table.spell(id)
                                        .filter(spell -> spell.school().equals(query.school))
                                        .isPresent())
                .map(id -> Map.entry(table.nameOf(id), id))
                .filter(named -> named.getKey().toLowerCase(Locale.ROOT).contains(query.text))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    private View line(WorldSnapshot world, SpellId id) {
        var iconsAndSpells = spells.iconsAndSpells();
        var summary = iconsAndSpells.spell(id).map(SpellSlots::summary).orElse("");
        return entry(
                        false,
                        slot(iconsAndSpells.tileOf(id)),
                        column(text(iconsAndSpells.nameOf(id)), faint(summary)).gap(0).grow())
                .with(spells.mouse(world, id, OptionalInt.empty()));
    }

    private static String shortName(MagicSchool school) {
        return school.equals(MagicSchool.NONE) ? "All" : Names.of(school).replaceFirst(" .*", "");
    }
}
