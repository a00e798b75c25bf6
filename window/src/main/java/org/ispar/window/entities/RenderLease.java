package org.ispar.window.entities;

import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.function.Consumer;
import org.ispar.core.identity.EntityId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.animation.AnimatedModel;
import org.ispar.world.runtime.content.Model;
import org.jspecify.annotations.Nullable;

/** What the world's thread has handed over for one incarnation. */
final class RenderLease {
    /**
     * Scripts and sounds that may wait for the render thread; past that the window is stalled, and
     * they would be stale.
     */
    private static final int MAX_EFFECTS = 16;

    final EntityId id;
    final ObjectGuid guid;
    volatile @Nullable Model model;
    volatile boolean isLit;
    volatile boolean hasEnded;

    /** How many ports hold it. Guarded by its {@link RenderPorts}. */
    int claims;

    private final Queue<Consumer<AnimatedModel>> effects = new ArrayBlockingQueue<>(MAX_EFFECTS);

    RenderLease(EntityId id, ObjectGuid guid) {
        this.id = id;
        this.guid = guid;
    }

    void queue(Consumer<AnimatedModel> effect) {
        // The oldest gives way: the latest may be the one that shows a hidden player again.
        while (!effects.offer(effect)) {
            effects.poll();
        }
    }

    @Nullable Consumer<AnimatedModel> nextEffect() {
        return effects.poll();
    }

    void dropEffects() {
        effects.clear();
    }
}
