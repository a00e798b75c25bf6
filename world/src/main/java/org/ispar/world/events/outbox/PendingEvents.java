package org.ispar.world.events.outbox;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * The events of the message that is being applied. Each needs the snapshot from after the whole
 * message, so it waits here as a function of that; with nobody listening, none is ever made.
 */
public final class PendingEvents {
    private static final System.Logger LOG = System.getLogger(PendingEvents.class.getName());

    private final List<Function<WorldSnapshot, ? extends Event>> waiting = new ArrayList<>();
    private @Nullable Consumer<? super Event> listener;

    public void listen(@Nullable Consumer<? super Event> newListener) {
        listener = newListener;
    }

    /** Whether work that only serves an event is worth doing. */
    public boolean hasListener() {
        return listener != null;
    }

    public void add(Function<WorldSnapshot, ? extends Event> factory) {
        if (listener != null) {
            waiting.add(factory);
        }
    }

    public void discard() {
        waiting.clear();
    }

    public void publish(WorldSnapshot world) {
        for (int i = 0; i < waiting.size() && listener != null; i++) {
            try {
                listener.accept(waiting.get(i).apply(world));
            } catch (RuntimeException e) {
                LOG.log(System.Logger.Level.WARNING, "an event could not be delivered", e);
            }
        }
        waiting.clear();
    }
}
