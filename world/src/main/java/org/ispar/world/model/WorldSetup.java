package org.ispar.world.model;

import org.ispar.dat.Dats;
import org.ispar.world.player.stats.Formulas;
import org.ispar.world.runtime.EntitySetup;
import org.ispar.world.runtime.content.DatContent;

/**
 * What a host chooses for its world. It is immutable, and many worlds may share one.
 *
 * @param historyBytes the most memory that the history may keep; 0 for none
 */
public record WorldSetup(EntitySetup entities, Formulas formulas, long historyBytes) {
    /** A fifth of a session's memory: some 300 entries. */
    public static final long DEFAULT_HISTORY_BYTES = 48 << 10;

    /** A replay with no DATs and no history. */
    public static WorldSetup forReplay() {
        return new WorldSetup(EntitySetup.forReplay(), Formulas.RETAIL, 0);
    }

    /** A live session with no DATs. */
    public static WorldSetup forClient() {
        return new WorldSetup(EntitySetup.forClient(), Formulas.RETAIL, DEFAULT_HISTORY_BYTES);
    }

    /** With DATs that are read on the world's own thread, as a replay or a test wants. */
    public WorldSetup withDats(Dats dats) {
        return with(entities.withDats(new DatContent(dats))).with(Formulas.of(dats));
    }

    public WorldSetup with(EntitySetup newEntities) {
        return new WorldSetup(newEntities, formulas, historyBytes);
    }

    public WorldSetup with(Formulas newFormulas) {
        return new WorldSetup(entities, newFormulas, historyBytes);
    }

    public WorldSetup withHistory(long bytes) {
        return new WorldSetup(entities, formulas, bytes);
    }
}
