package org.ispar.client.gamefiles;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.ispar.client.magic.SpellCatalogue;
import org.ispar.dat.Dats;
import org.ispar.dat.container.FileKind;
import org.ispar.protocol.message.patch.DatInterrogationResponse;
import org.ispar.world.collision.CollisionCache;
import org.ispar.world.player.stats.Formulas;
import org.ispar.world.runtime.content.DatContent;

/** One folder of DAT files and what is derived from them, shared by every session that uses it. */
public record GameFiles(
        Dats dats,
        DatContent content,
        CollisionCache geometry,
        Formulas formulas,
        SpellCatalogue spells) {
    private static final int RETAIL_PORTAL = 2072;
    private static final int RETAIL_CELL = 982;
    private static final int RETAIL_LANGUAGE = 994;

    /** What a client with no files claims to have: the game as it was when it closed. */
    public static final DatInterrogationResponse FINAL_RETAIL =
            DatInterrogationResponse.claiming(RETAIL_PORTAL, RETAIL_CELL, RETAIL_LANGUAGE);

    public static GameFiles open(Path folder, Consumer<String> warnings) {
        var dats = Dats.open(folder).requireWorld();
        return new GameFiles(
                dats,
                new DatContent(dats, warnings),
                new CollisionCache(dats),
                Formulas.of(dats),
                new SpellCatalogue(dats));
    }

    /** A folder without the language file, which Ispar doesn't need, claims the final one. */
    public DatInterrogationResponse iterations() {
        return DatInterrogationResponse.claiming(
                iteration(FileKind.PORTAL, RETAIL_PORTAL),
                iteration(FileKind.CELL, RETAIL_CELL),
                iteration(FileKind.LANGUAGE, RETAIL_LANGUAGE));
    }

    private int iteration(FileKind file, int otherwise) {
        var iteration = dats.iteration(file);
        return iteration == null ? otherwise : iteration.total();
    }
}
