package org.ispar.window.actors;

import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.function.Consumer;
import org.ispar.core.identity.EntityId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.puppets.AnimatedModel;
import org.ispar.world.runtime.content.Model;
import org.jspecify.annotations.Nullable;

/** What the world's thread has handed over for one incarnation. */
final class RenderLease {
    /**
     * Scripts and sounds that may wait for the render thread; past that the window is stalled, and
     * they would be stale.
     */
    private static final int MAX_CUES = 16;

    final EntityId id;
    final ObjectGuid guid;
    volatile @Nullable Model model;
    volatile boolean isLit;
    volatile boolean hasEnded;

    /** Guarded by the cast. */
    int leases;

    private final Queue<Consumer<AnimatedModel>> cues = new ArrayBlockingQueue<>(MAX_CUES);

    RenderLease(EntityId id, ObjectGuid guid) {
        this.id = id;
        this.guid = guid;
    }

    void cue(Consumer<AnimatedModel> cue) {
        // The oldest gives way: the latest may be the one that shows a hidden player again.
        while (!cues.offer(cue)) {
            cues.poll();
        }
    }

    @Nullable Consumer<AnimatedModel> nextCue() {
        return cues.poll();
    }
}
