package org.ispar.window.panels.magic;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.list;
import static org.ispar.window.panels.view.Views.longList;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.tabs;
import static org.ispar.window.panels.view.Views.text;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.ispar.client.Spell;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.MagicSchool;
import org.ispar.core.terms.SpellbookFilter;
import org.ispar.dat.record.magic.SpellEntry;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.Search;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** The spells that the character knows, by school, level and name; and their components. */
public final class SpellbookPanel implements WindowPanel {
    static final PanelSpec SPEC =
            new PanelSpec(
                    "spellbook",
                    "Spells",
                    PanelSpec.Kind.WINDOW,
                    320,
                    PanelPosition.bottom(1, -8, 72),
                    "F5");

    private static final float LIST_HEIGHT = 246;

    private enum Tab {
        SPELLBOOK,
        COMPONENTS
    }

    /** What is asked for: the spells that pass a filter, and have some words in their names. */
    private record Query(Set<SpellId> known, SpellbookFilter filter, List<String> words) {}

    private final PanelActions actions;
    private final SpellSlots spells;
    private final ComponentList components;
    private final Search search = new Search();
    private Tab tab = Tab.SPELLBOOK;

    /** The viewer's own choice in a recording, where the character's can't be changed. */
    private SpellbookFilter watchedFilter = SpellbookFilter.NONE;

    private @Nullable Query asked;
    private @Nullable List<SpellId> found;

    public SpellbookPanel(PanelActions actions, SpellSlots spells) {
        this.actions = actions;
        this.spells = spells;
        this.components = new ComponentList(actions);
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
        var query = new Query(world.player().spellbook(), filter(world), search.words());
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
                tabs(tab, next -> tab = next),
                tab == Tab.COMPONENTS ? components.view(LIST_HEIGHT + 36) : book(world, listed));
    }

    private View book(WorldSnapshot world, @Nullable List<SpellId> listed) {
        return column(
                SpellFilter.view(filter(world), this::setFilter),
                row(
                        search.view().grow(),
                        faint(
                                listed == null
                                        ? ""
                                        : Formats.number(listed.size())
                                                + " of "
                                                + Formats.number(
                                                        world.player().spellbook().size()))),
                listed == null
                        ? list(LIST_HEIGHT, List.of(), "")
                        : longList(
                                LIST_HEIGHT,
                                listed,
                                id -> line(world, id),
                                world.player().spellbook().isEmpty()
                                        ? "You know no spells."
                                        : "No spell matches."),
                row(
                        faint("Double-click to cast, or drag to the spell bar.").grow(),
                        forgetter(world, listed)));
    }

    private View forgetter(WorldSnapshot world, @Nullable List<SpellId> listed) {
        var spell =
                actions.spells()
                        .selected(world)
                        .filter(id -> listed != null && listed.contains(id));
        return button("Forget", () -> spell.ifPresent(this::forget))
                .small()
                .enabled(spell.isPresent());
    }

    private void forget(SpellId id) {
        actions.cautions()
                .ask(
                        "Forget "
                                + spells.iconsAndSpells().nameOf(id)
                                + "? It has to be learnt again from a scroll.",
                        "Forget it",
                        () -> actions.ask(bot -> bot.forgetSpell(id)));
    }

    private SpellbookFilter filter(WorldSnapshot world) {
        return actions.bot().isPresent() ? world.player().spellbookFilter() : watchedFilter;
    }

    private void setFilter(SpellbookFilter filter) {
        watchedFilter = filter;
        actions.quietly(bot -> bot.setSpellbookFilter(filter));
    }

    private List<SpellId> find(Query query) {
        var table = spells.iconsAndSpells();
        return query.known.stream()
                .filter(id ->
                        SpellFilter.shows(
                                query.filter,
                                table.spell(id).map(SpellEntry::school).orElse(MagicSchool.NONE),
                                levelOf(id)))
                .map(id -> Map.entry(table.nameOf(id), id))
                .filter(named -> Search.matches(query.words, named.getKey()))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    private View line(WorldSnapshot world, SpellId id) {
        var iconsAndSpells = spells.iconsAndSpells();
        var summary = iconsAndSpells.spell(id).map(SpellSlots::summary).orElse("");
        return entry(
                        actions.spells().selected(world).equals(Optional.of(id)),
                        slot(iconsAndSpells.tileOf(id)),
                        column(text(iconsAndSpells.nameOf(id)), faint(summary)).gap(0).grow())
                .with(spells.mouse(world, id, OptionalInt.empty()));
    }

    private int levelOf(SpellId id) {
        return actions.bot().flatMap(bot -> bot.spell(id)).map(Spell::level).orElse(0);
    }
}
