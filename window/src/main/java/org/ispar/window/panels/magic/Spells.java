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
import org.ispar.dat.record.magic.Spell;
import org.ispar.window.panels.desk.Artwork;
import org.ispar.window.panels.desk.Desk;
import org.ispar.window.panels.view.Cargo;
import org.ispar.window.panels.view.Handling;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;

/** Spells as slots, which behave alike in the book and on the bars. */
public final class Spells {
    private final Desk desk;
    private final Artwork artwork;

    public Spells(Desk desk, Artwork artwork) {
        this.desk = desk;
        this.artwork = artwork;
    }

    Artwork artwork() {
        return artwork;
    }

    /** Double-click to cast, and drag to a bar. */
    Handling handling(WorldSnapshot world, SpellId id, OptionalInt bar) {
        return Handling.NONE
                .onUse(() -> cast(world, id))
                .dragging(new Cargo.Magic(id, artwork.tileOf(id), bar))
                .telling(id, () -> sheet(id));
    }

    /** On the selection, if it needs a target. */
    void cast(WorldSnapshot world, SpellId id) {
        desk.act(bot ->
                world.selection()
                        .filter(_ -> bot.spell(id).map(spell -> spell.needsTarget()).orElse(true))
                        .map(target -> bot.cast(id, target))
                        .orElseGet(() -> bot.cast(id)));
    }

    View sheet(SpellId id) {
        var spell = artwork.spell(id).orElse(null);
        return column(
                row(
                                slot(artwork.tileOf(id)),
                                column(
                                                strong(artwork.nameOf(id)).wrapped(),
                                                spell == null ? null : faint(summary(spell)))
                                        .gap(0)
                                        .grow())
                        .gap(8),
                spell == null ? null : text(spell.description()).wrapped());
    }

    static String summary(Spell spell) {
        return Names.of(spell.school()) + " · " + spell.baseMana() + " mana";
    }
}
