package org.ispar.world.runtime.content;

import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How a host gets the models of looks for a world, which has no thread of its own to read them on.
 * What is missing from the DATs gives a placeholder, not an error.
 */
@FunctionalInterface
public interface ModelSource {
    /** The model of a look; null if the world is not to wait for it, but to {@link #load} it. */
    @Nullable Model modelOf(Look look);

    /** Starts to load a model, and later gives it to {@code done} on the world's thread. */
    default void load(Look look, Consumer<Model> done) {
        done.accept(Objects.requireNonNull(modelOf(look)));
    }

    /**
     * Reads on a worker whatever is not at hand. Even if the reader throws, the world gets a model:
     * a placeholder.
     */
    static ModelSource on(
            Executor worker,
            Executor worldThread,
            Function<Look, @Nullable Model> atHand,
            Function<Look, Model> reader) {
        return new ModelSource() {
            @Override
            public @Nullable Model modelOf(Look look) {
                return atHand.apply(look);
            }

            @Override
            public void load(Look look, Consumer<Model> done) {
                worker.execute(() -> {
                    var model = Model.placeholder(look);
                    try {
                        model = reader.apply(look);
                    } finally {
                        var result = model;
                        worldThread.execute(() -> done.accept(result));
                    }
                });
            }
        };
    }
}
