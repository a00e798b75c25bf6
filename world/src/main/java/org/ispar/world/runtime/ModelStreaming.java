package org.ispar.world.runtime;

import java.util.ArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.ispar.world.runtime.content.Model;
import org.ispar.world.runtime.content.ModelSource;
import org.jspecify.annotations.Nullable;

/** Gets entities their models, without making the world wait for one that has yet to be read. */
final class ModelStreaming {
    /**
     * The busiest town brings some hundreds of new looks at once. Past this, an entity asks again
     * later, so a worker's queue has a bound.
     */
    static final int MAX_LOADING = 4_096;

    /** A create is followed by an effect or two and a sound. Past this, more are dropped. */
    static final int MAX_HELD_CUES = 8;

    private static final long ASK_AGAIN_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final LiveEntityRuntime runtime;
    private final ModelSource source;
    private final Consumer<Runnable> fifo;

    private int loading;

    /** Handed over, since a shared cache may have let it go again before it is used. */
    private @Nullable Model arriving;

    ModelStreaming(LiveEntityRuntime runtime, ModelSource source, Consumer<Runnable> fifo) {
        this.runtime = runtime;
        this.source = source;
        this.fifo = fifo;
    }

    /**
     * The model of an entity's look; or null, and {@code onLoaded} or the entity's alarm then
     * follows.
     */
    @Nullable Model modelOf(LiveEntity entity, Leases leases, Runnable onLoaded) {
        if (leases.heldCues != null) {
            return null;
        }
        var look = entity.state.look();
        var model =
                arriving != null && arriving.look().equals(look) ? arriving : source.modelOf(look);
        if (model != null) {
            return model;
        }
        if (loading < MAX_LOADING) {
            source.load(
                    look, loaded -> fifo.accept(() -> arrive(entity, leases, loaded, onLoaded)));
            leases.heldCues = new ArrayList<>();
            loading++;
        } else {
            leases.retryNanos = runtime.nowNanos() + ASK_AGAIN_NANOS;
            runtime.schedule(entity);
        }
        return null;
    }

    /** Plays a script or a sound: now, or once the entity's first model has come. */
    void whenBuilt(LiveEntity entity, Runnable cue) {
        var held =
                entity.state.model() == null && entity.leases != null
                        ? entity.leases.heldCues
                        : null;
        if (held == null) {
            cue.run();
        } else if (held.size() < MAX_HELD_CUES) {
            held.add(cue);
        }
    }

    private void arrive(LiveEntity entity, Leases leases, Model model, Runnable onLoaded) {
        var cues = leases.heldCues;
        leases.heldCues = null;
        loading--;
        arriving = model;
        try {
            onLoaded.run();
        } finally {
            arriving = null;
        }
        if (cues != null) {
            cues.forEach(cue -> whenBuilt(entity, cue));
        }
    }
}
