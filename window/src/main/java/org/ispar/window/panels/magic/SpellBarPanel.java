package org.ispar.window.panels.magic;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.tabs;
import static org.ispar.window.panels.view.Views.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.CombatMode;
import org.ispar.window.panels.base.Arrangement;
import org.ispar.window.panels.base.Hotkey;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.SpellChoice;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.hud.CombatPanel;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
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

    private static final int COLUMNS = 9;

    /** A longer bar scrolls. */
    private static final int MAX_ROWS = 3;

    private static final float ROW_HEIGHT = 37;

    private final PanelActions actions;
    private final SpellSlots spells;
    private final Arrangement arrangement;
    private final SpellChoice choice;

    public SpellBarPanel(PanelActions actions, SpellSlots spells, Arrangement arrangement) {
        this.actions = actions;
        this.choice = actions.spells();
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
        var favourites = choice.favourites(world);
        int rows = favourites.size() / COLUMNS + 1;
        return column(
                        row(
                                CombatPanel.modeButton(actions, world),
                                tabs(
                                                SpellChoice.BARS,
                                                IntStream.range(0, SpellChoice.BARS)
                                                        .boxed()
                                                        .toList(),
                                                choice.bar(),
                                                index -> Integer.toString(index + 1),
                                                choice::showBar)
                                        .grow()),
                        new View.LongList(
                                rows,
                                row -> slots(world, favourites, row),
                                Math.min(rows, MAX_ROWS) * ROW_HEIGHT),
                        row(
                                text(choice.selected(world)
                                                .map(spells.iconsAndSpells()::nameOf)
                                                .orElse("Drag spells here from the spellbook."))
                                        .in(ThemeColour.ACCENT)
                                        .grow(),
                                button("Cast", () -> choice.castSelected(world, world.selection()))
                                        .small()
                                        .enabled(choice.selected(world).isPresent())
                                        .wide(54)))
                .gap(4);
    }

    @Override
    public List<Hotkey> hotkeys() {
        var keys = new ArrayList<Hotkey>();
        for (int i = 0; i < COLUMNS; i++) {
            int place = i;
            keys.add(
                    new Hotkey(
                            "spell." + (i + 1),
                            "Spell " + (i + 1) + " of the bar",
                            "Alt+" + (i + 1),
                            world ->
                                    choice.favourites(world).stream()
                                            .skip(place)
                                            .findFirst()
                                            .ifPresent(spell -> spells.cast(world, spell))));
        }
        for (int i = 0; i < SpellChoice.BARS; i++) {
            int bar = i;
            keys.add(
                    new Hotkey(
                            "spell-bar." + (i + 1),
                            "Spell bar " + (i + 1),
                            "Ctrl+Alt+" + (i + 1),
                            _ -> choice.showBar(bar)));
        }
        keys.add(
                new Hotkey(
                        "spell-bar.previous",
                        "Previous spell bar",
                        "[",
                        _ -> choice.showBar(choice.bar() - 1)));
        keys.add(
                new Hotkey(
                        "spell-bar.next",
                        "Next spell bar",
                        "]",
                        _ -> choice.showBar(choice.bar() + 1)));
        return keys;
    }

    private View slots(WorldSnapshot world, List<SpellId> favourites, int row) {
        var cells = new ArrayList<View>();
        for (int i = row * COLUMNS; i < (row + 1) * COLUMNS; i++) {
            int position = i;
            boolean isFilled = i < favourites.size();
            var mouse =
                    isFilled
                            ? spells.mouse(world, favourites.get(i), OptionalInt.of(choice.bar()))
                            : MouseActions.NONE;
            cells.add(
                    new View.Slot(
                                    isFilled
                                            ? spells.iconsAndSpells()
                                                    .tileOf(favourites.get(i))
                                                    .selected(
                                                            choice.selected(world)
                                                                    .equals(
                                                                            Optional.of(
                                                                                    favourites.get(
                                                                                            i))))
                                            : null,
                                    "",
                                    i < COLUMNS ? "A" + (i + 1) : "")
                            .with(mouse.onDrop(draggable -> put(draggable, favourites, position))));
        }
        return grid(COLUMNS, cells);
    }

    private void put(Draggable draggable, List<SpellId> favourites, int position) {
        if (!(draggable instanceof Draggable.Magic magic)) {
            actions.complain("Only spells go on a spell bar.");
            return;
        }
        if (favourites.contains(magic.spell())) {
            actions.ask(bot -> bot.removeFromSpellBar(choice.bar(), magic.spell()));
        }
        actions.ask(bot -> bot.addToSpellBar(choice.bar(), position, magic.spell()));
    }
}
