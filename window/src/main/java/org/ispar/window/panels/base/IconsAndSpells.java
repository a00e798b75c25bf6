package org.ispar.window.panels.base;

import java.util.Optional;
import java.util.function.Function;
import org.ispar.core.identity.SpellId;
import org.ispar.dat.Dats;
import org.ispar.dat.icon.IconComposer;
import org.ispar.dat.image.Pixels;
import org.ispar.dat.record.magic.SpellEntry;
import org.ispar.dat.record.magic.SpellTable;
import org.ispar.window.panels.view.Icon;
import org.ispar.window.panels.view.SlotContent;
import org.jspecify.annotations.Nullable;

/**
 * What the shown session's DAT files say of icons and spells. What they lack is empty, never an
 * error.
 */
public final class IconsAndSpells {
    private final PanelActions actions;

    public IconsAndSpells(PanelActions actions) {
        this.actions = actions;
    }

    public Optional<Pixels> compose(Icon icon) {
        return read(dats ->
                switch (icon) {
                    case Icon.OfItem(var layers) -> new IconComposer(dats).item(layers);
                    case Icon.Painted(var painting) -> painting.get();
                    case Icon.OfSpell(var id) ->
                            spell(id).map(new IconComposer(dats)::spell).orElse(null);
                });
    }

    public Optional<SpellEntry> spell(SpellId id) {
        return read(dats -> dats.find(SpellTable.class, SpellTable.ID))
                .map(table -> table.spells().find(id));
    }

    public String nameOf(SpellId id) {
        return spell(id).map(SpellEntry::name).orElseGet(() -> "Spell " + id.value());
    }

    public SlotContent tileOf(SpellId id) {
        return new SlotContent(new Icon.OfSpell(id), nameOf(id), "", false, false);
    }

    private <T> Optional<T> read(Function<Dats, @Nullable T> lookUp) {
        return actions.source()
                .flatMap(source ->
                        Optional.ofNullable(Dats.unlessDamaged(() -> lookUp.apply(source.dats()))));
    }
}
