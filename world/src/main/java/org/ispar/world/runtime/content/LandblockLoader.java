package org.ispar.world.runtime.content;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ispar.core.identity.LandblockId;

/** How a host gets landblocks for a world, which has no thread of its own to read them on. */
@FunctionalInterface
public interface LandblockLoader {
    /** For a session without DATs: nothing ever loads, so no entity is built. */
    LandblockLoader NONE = (id, done) -> {};

    /** Starts to load a landblock, and later gives it to {@code done} on the world's thread. */
    void load(LandblockId id, Consumer<Landblock> done);

    /** Reads on the world's own thread, so that a replay or a test is repeatable. */
    static LandblockLoader immediate(Function<LandblockId, Landblock> reader) {
        return (id, done) -> done.accept(reader.apply(id));
    }

    /** Reads on a worker. Even if the reader throws, the world gets a landblock: a blank one. */
    static LandblockLoader on(
            Executor worker, Executor worldThread, Function<LandblockId, Landblock> reader) {
        return (id, done) ->
                worker.execute(() -> {
                    var landblock = Landblock.blank(id);
                    try {
                        landblock = reader.apply(id);
                    } finally {
                        var result = landblock;
                        worldThread.execute(() -> done.accept(result));
                    }
                });
    }
}
