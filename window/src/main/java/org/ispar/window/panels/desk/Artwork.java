package org.ispar.window.panels.desk;

import java.util.Optional;
import java.util.function.Function;
import org.ispar.core.identity.SpellId;
import org.ispar.dat.Dats;
import org.ispar.dat.icon.IconComposer;
import org.ispar.dat.image.Pixels;
import org.ispar.dat.record.magic.Spell;
import org.ispar.dat.record.magic.SpellTable;
import org.ispar.window.panels.view.Icon;
import org.ispar.window.panels.view.Tile;
import org.jspecify.annotations.Nullable;

/**
 * What the shown session's DAT files say of icons and spells. What they lack is empty, never an
 * error.
 */
public final class Artwork {
    private final Desk desk;

    public Artwork(Desk desk) {
        this.desk = desk;
    }

    public Optional<Pixels> compose(Icon icon) {
        return read(dats ->
                switch (icon) {
                    case Icon.OfItem(var layers) -> new IconComposer(dats).item(layers);
                    case Icon.OfSpell(var id) ->
                            spell(id).map(new IconComposer(dats)::spell).orElse(null);
                });
    }

    public Optional<Spell> spell(SpellId id) {
        return read(dats -> dats.find(SpellTable.class, SpellTable.ID))
                .map(table -> table.spells().find(id));
    }

    public String nameOf(SpellId id) {
        return spell(id).map(Spell::name).orElseGet(() -> "Spell " + id.value());
    }

    public Tile tileOf(SpellId id) {
        return new Tile(new Icon.OfSpell(id), nameOf(id), "", false, false);
    }

    private <T> Optional<T> read(Function<Dats, @Nullable T> lookUp) {
        return desk.source()
                .flatMap(source ->
                        Optional.ofNullable(Dats.unlessDamaged(() -> lookUp.apply(source.dats()))));
    }
}
