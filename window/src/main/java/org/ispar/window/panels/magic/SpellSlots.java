package org.ispar.window.panels.magic;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.strong;
import static org.ispar.window.panels.view.Views.text;

import java.util.OptionalInt;
import org.ispar.commands.text.Names;
import org.ispar.core.identity.SpellId;
import org.ispar.dat.record.magic.SpellEntry;
import org.ispar.window.panels.base.IconsAndSpells;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;

/** Spells as slots, which behave alike in the book and on the bars. */
public final class SpellSlots {
    private final PanelActions actions;
    private final IconsAndSpells iconsAndSpells;

    public SpellSlots(PanelActions actions, IconsAndSpells iconsAndSpells) {
        this.actions = actions;
        this.iconsAndSpells = iconsAndSpells;
    }

    IconsAndSpells iconsAndSpells() {
        return iconsAndSpells;
    }

    /** Click to select, double-click to cast, and drag to a bar. */
    MouseActions mouse(WorldSnapshot world, SpellId id, OptionalInt bar) {
        return MouseActions.NONE
                .onClick(() -> actions.spells().select(id))
                .onUse(() -> cast(world, id))
                .dragging(new Draggable.Magic(id, iconsAndSpells.tileOf(id), bar))
                .telling(id, () -> sheet(id));
    }

    /** On the selection, if it needs a target. */
    void cast(WorldSnapshot world, SpellId id) {
        actions.spells().cast(id, world.selection());
    }

    View sheet(SpellId id) {
        var spell = iconsAndSpells.spell(id).orElse(null);
        return column(
                row(
                                slot(iconsAndSpells.tileOf(id)),
                                column(
                                                strong(iconsAndSpells.nameOf(id)).wrapped(),
                                                spell == null ? null : faint(summary(spell)))
                                        .gap(0)
                                        .grow())
                        .gap(8),
                spell == null ? null : text(spell.description()).wrapped());
    }

    static String summary(SpellEntry spell) {
        return Names.of(spell.school()) + " · " + spell.baseMana() + " mana";
    }
}
