package org.ispar.window.panels.magic;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.tabs;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.CombatMode;
import org.ispar.window.panels.base.Arrangement;
import org.ispar.window.panels.base.Hotkey;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.hud.CombatPanel;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** The eight bars of favourite spells. It is shown in the magic mode, and beside the spellbook. */
public final class SpellBarPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "spell-bar",
                    "Spell bar",
                    PanelSpec.Kind.FIXTURE,
                    0,
                    PanelPosition.bottom(0.5f, 0, 98));
    private static final int BARS = 8;
    private static final int COLUMNS = 9;

    /** A longer bar scrolls. */
    private static final int MAX_ROWS = 3;

    private static final float ROW_HEIGHT = 37;

    private final PanelActions actions;
    private final SpellSlots spells;
    private final Arrangement arrangement;
    private int bar;

    public SpellBarPanel(PanelActions actions, SpellSlots spells, Arrangement arrangement) {
        this.actions = actions;
        this.spells = spells;
        this.arrangement = arrangement;
    }

    public boolean isShown(WorldSnapshot world) {
        return arrangement.isOpen(SPEC)
                && (world.player().combatMode().equals(CombatMode.MAGIC)
                        || arrangement.isOpen(SpellbookPanel.SPEC));
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        return isShown(world) ? preview(world) : null;
    }

    @Override
    public View preview(WorldSnapshot world) {
        var favourites = favourites(world);
        int rows = favourites.size() / COLUMNS + 1;
        return column(
                        row(
                                CombatPanel.modeButton(actions, world),
                                tabs(
                                                BARS,
                                                IntStream.range(0, BARS).boxed().toList(),
                                                bar,
                                                index -> Integer.toString(index + 1),
                                                index -> bar = index)
                                        .grow()),
                        new View.LongList(
                                rows,
                                row -> slots(world, favourites, row),
                                Math.min(rows, MAX_ROWS) * ROW_HEIGHT))
                .gap(4);
    }

    @Override
    public List<Hotkey> hotkeys() {
        return IntStream.range(0, COLUMNS)
                .mapToObj(index ->
                        new Hotkey(
                                "spell." + (index + 1),
                                "Spell " + (index + 1) + " of the bar",
                                "Alt+" + (index + 1),
                                world ->
                                        favourites(world).stream()
                                                .skip(index)
                                                .findFirst()
                                                .ifPresent(spell -> spells.cast(world, spell))))
                .toList();
    }

    private View slots(WorldSnapshot world, List<SpellId> favourites, int row) {
        var cells = new ArrayList<View>();
        for (int i = row * COLUMNS; i < (row + 1) * COLUMNS; i++) {
            int position = i;
            boolean isFilled = i < favourites.size();
            var mouse =
                    isFilled
                            ? spells.mouse(world, favourites.get(i), OptionalInt.of(bar))
                            : MouseActions.NONE;
            cells.add(
                    new View.Slot(
                                    isFilled
                                            ? spells.iconsAndSpells().tileOf(favourites.get(i))
                                            : null,
                                    "",
                                    i < COLUMNS ? "A" + (i + 1) : "")
                            .with(mouse.onDrop(draggable -> put(draggable, favourites, position))));
        }
        return grid(COLUMNS, cells);
    }

    private List<SpellId> favourites(WorldSnapshot world) {
        var bars = world.player().spellBars();
        return bar < bars.size() ? bars.get(bar) : List.of();
    }

    private void put(Draggable draggable, List<SpellId> favourites, int position) {
        if (!(draggable instanceof Draggable.Magic magic)) {
            actions.complain("Only spells go on a spell bar.");
            return;
        }
        if (favourites.contains(magic.spell())) {
            actions.ask(bot -> bot.removeFromSpellBar(bar, magic.spell()));
        }
        actions.ask(bot -> bot.addToSpellBar(bar, position, magic.spell()));
    }
}
