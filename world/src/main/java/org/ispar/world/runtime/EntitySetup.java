package org.ispar.world.runtime;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ispar.core.mapping.ContentMap;
import org.ispar.world.runtime.content.DatContent;
import org.ispar.world.runtime.content.LandblockLoader;
import org.ispar.world.runtime.content.Model;
import org.ispar.world.runtime.content.ModelSource;
import org.ispar.world.runtime.ports.CollisionPort;
import org.ispar.world.runtime.ports.EntityPorts;
import org.ispar.world.runtime.ports.PortFailure;

/**
 * What a host chooses for its entities.
 *
 * @param live whether a client moves the player; in a replay, the server's word does
 * @param radius how many landblocks around the player's are loaded
 * @param content the authored content of the server's {@code weenie} entries, where it is known
 * @param failures hears of each port that fails
 */
public record EntitySetup(
        boolean live,
        ModelSource models,
        LandblockLoader landblocks,
        int radius,
        EntityPorts ports,
        Supplier<ContentMap> content,
        Consumer<PortFailure> failures) {
    /** A replay with no DATs and no window. */
    public static EntitySetup forReplay() {
        return plain(false);
    }

    /** A live session with no DATs and no window. */
    public static EntitySetup forClient() {
        return plain(true);
    }

    /** With DATs, which are read on the world's own thread, as a replay or a test wants. */
    public EntitySetup withDats(DatContent dats) {
        return withContent(dats, LandblockLoader.immediate(dats::landblock)).posedBy(dats);
    }

    /** With DATs, which are read on a worker, as a live session wants. */
    public EntitySetup withDats(DatContent dats, Executor worker, Executor worldThread) {
        return withContent(
                        ModelSource.on(worker, worldThread, dats::modelAtHand, dats::modelOf),
                        LandblockLoader.on(worker, worldThread, dats::landblock))
                .posedBy(dats);
    }

    public EntitySetup withContent(ModelSource newModels, LandblockLoader newLandblocks) {
        return new EntitySetup(live, newModels, newLandblocks, radius, ports, content, failures);
    }

    public EntitySetup withRadius(int landblocksAround) {
        return new EntitySetup(
                live, models, landblocks, landblocksAround, ports, content, failures);
    }

    public EntitySetup with(EntityPorts newPorts) {
        return new EntitySetup(live, models, landblocks, radius, newPorts, content, failures);
    }

    public EntitySetup with(Supplier<ContentMap> newContent) {
        return new EntitySetup(live, models, landblocks, radius, ports, newContent, failures);
    }

    public EntitySetup reportingTo(Consumer<PortFailure> reporter) {
        return new EntitySetup(live, models, landblocks, radius, ports, content, reporter);
    }

    private EntitySetup posedBy(DatContent dats) {
        return with(ports.withCollision(new CollisionPort(dats::poseOf)));
    }

    private static EntitySetup plain(boolean live) {
        return new EntitySetup(
                live,
                Model::placeholder,
                LandblockLoader.NONE,
                1,
                EntityPorts.HEADLESS,
                () -> ContentMap.EMPTY,
                EntitySetup::log);
    }

    private static void log(PortFailure failure) {
        System.getLogger(EntitySetup.class.getName())
                .log(System.Logger.Level.WARNING, failure.getMessage(), failure);
    }
}
