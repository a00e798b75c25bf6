package org.ispar.client.gamefiles;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.ispar.client.GameTables;
import org.ispar.client.Spell;
import org.ispar.client.magic.SpellCatalogue;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.SpellId;
import org.ispar.dat.Dats;
import org.ispar.dat.container.DatException;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.texture.Palette;
import org.jspecify.annotations.Nullable;

/** The spells and palettes of a folder of DAT files, or of none. */
public record DatTables(@Nullable Dats dats, SpellCatalogue spells) implements GameTables {
    public static final GameTables NONE = new DatTables(null, new SpellCatalogue(null));

    private static final int WITHOUT_ALPHA = 0xFFFFFF;

    public static GameTables open(Path folder) {
        try {
            var dats = Dats.open(folder);
            dats.require(FileKind.PORTAL);
            return new DatTables(dats, new SpellCatalogue(dats));
        } catch (DatException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    @Override
    public Optional<Spell> spell(SpellId id) {
        return spells.find(id);
    }

    @Override
    public OptionalInt color(DataId palette, int index) {
        var files = dats;
        var found =
                files == null ? null : Dats.unlessDamaged(() -> files.find(Palette.class, palette));
        return found == null || index < 0 || index >= found.colors().size()
                ? OptionalInt.empty()
                : OptionalInt.of(found.colors().get(index) & WITHOUT_ALPHA);
    }
}
