package org.ispar.window.panels.magic;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.field;
import static org.ispar.window.panels.view.Views.list;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.tabs;
import static org.ispar.window.panels.view.Views.text;

import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import org.ispar.commands.text.Names;
import org.ispar.core.terms.MagicSchool;
import org.ispar.core.value.Named;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;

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

    /** A veteran knows two thousand; the rest are found by school or by name. */
    private static final int MAX_ROWS = 200;

    private final SpellSlots spells;
    private final Draft search = Draft.of(60);
    private MagicSchool school = MagicSchool.NONE;

    public SpellbookPanel(SpellSlots spells) {
        this.spells = spells;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public View view(WorldSnapshot world) {
        var iconsAndSpells = spells.iconsAndSpells();
        var wanted = search.text().strip().toLowerCase(Locale.ROOT);
        var found =
                world.player().spellbook().stream()
                        .filter(id ->
                                school.equals(MagicSchool.NONE)
                                        || iconsAndSpells
                                                .spell(id)
                                                .filter(spell -> spell.school().equals(school))
                                                .isPresent())
                        .map(id -> Map.entry(iconsAndSpells.nameOf(id), id))
                        .filter(named -> named.getKey().toLowerCase(Locale.ROOT).contains(wanted))
                        .sorted(Map.Entry.comparingByKey())
                        .map(Map.Entry::getValue)
                        .toList();
        var rows =
                found.stream()
                        .limit(MAX_ROWS)
                        .map(id ->
                                entry(
                                                false,
                                                slot(iconsAndSpells.tileOf(id)),
                                                column(
                                                                text(iconsAndSpells.nameOf(id)),
                                                                faint(
                                                                        iconsAndSpells
                                                                                .spell(id)
                                                                                .map(
                                                                                        SpellSlots
                                                                                                ::summary)
                                                                                .orElse("")))
                                                        .gap(0)
                                                        .grow())
                                        .with(spells.mouse(world, id, OptionalInt.empty())))
                        .toList();
        return column(
                tabs(
                        3,
                        Named.all(MagicSchool.class),
                        school,
                        SpellbookPanel::shortName,
                        chosen -> school = chosen),
                field(search, "Search", search::blur),
                list(
                        250,
                        rows,
                        world.player().spellbook().isEmpty()
                                ? "You know no spells."
                                : "No spell matches."),
                faint(
                        found.size() > MAX_ROWS
                                ? "Search to see the other " + (found.size() - MAX_ROWS) + "."
                                : "Double-click to cast, or drag to the spell bar."));
    }

    private static String shortName(MagicSchool school) {
        return school.equals(MagicSchool.NONE) ? "All" : Names.of(school).replaceFirst(" .*", "");
    }
}
