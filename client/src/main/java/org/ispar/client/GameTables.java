package org.ispar.client;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.ispar.client.gamefiles.DatTables;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.SpellId;

/** What the DAT files say, whoever plays. Any thread may use it. */
public interface GameTables {
    /**
     * The tables of the DAT files in a folder, for work with no session, as on a capture.
     *
     * @throws IllegalArgumentException if the folder has no readable DAT files
     */
    static GameTables open(Path folder) {
        return DatTables.open(folder);
    }

    /** Tables that know nothing, as without DAT files. */
    static GameTables none() {
        return DatTables.NONE;
    }

    /** The spell of a number. */
    Optional<Spell> spell(SpellId id);

    /** One colour of a palette, as {@code 0xRRGGBB}. */
    OptionalInt color(DataId palette, int index);
}
