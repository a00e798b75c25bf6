package org.ispar.capture.replay;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ispar.dat.Dats;
import org.ispar.dat.container.DatException;
import org.ispar.world.model.World;
import org.ispar.world.model.WorldSetup;
import org.ispar.world.player.stats.Formulas;
import org.ispar.world.runtime.content.DatContent;
import org.jspecify.annotations.Nullable;

/**
 * Makes a world for each session. They count time from the capture's first frame, and share the
 * DATs. Safe on any thread.
 */
public final class ReplayWorlds implements Supplier<World> {
    /** Some 30,000 entries: a replay has few sessions, and users ask about old events. */
    static final long HISTORY_BYTES = 4 << 20;

    private final WorldSetup setup;

    private ReplayWorlds(WorldSetup setup) {
        this.setup = setup;
    }

    /** With no DATs and no history. */
    public static ReplayWorlds plain() {
        return new ReplayWorlds(WorldSetup.forReplay());
    }

    /**
     * Opens the DATs, if a folder is given.
     *
     * @param keepHistory whether anyone will ask for it: a replay is faster without
     * @param datWarnings told once of each record that the DATs lack
     * @throws IOException with the cause and the remedy, if the folder holds no DATs
     */
    public static ReplayWorlds of(
            @Nullable Path dats, boolean keepHistory, Consumer<String> datWarnings)
            throws IOException {
        var setup = WorldSetup.forReplay().withHistory(keepHistory ? HISTORY_BYTES : 0);
        if (dats == null) {
            return new ReplayWorlds(setup);
        }
        try {
            var files = Dats.open(dats).requireWorld();
            return new ReplayWorlds(
                    setup.with(setup.entities().withDats(new DatContent(files, datWarnings)))
                            .with(Formulas.of(files)));
        } catch (DatException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    @Override
    public World get() {
        return new World(setup, 0);
    }
}
