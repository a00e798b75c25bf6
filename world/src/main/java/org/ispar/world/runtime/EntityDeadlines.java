package org.ispar.world.runtime;

import java.util.Comparator;
import java.util.TreeSet;
import org.ispar.world.motion.WorldTime;
import org.jspecify.annotations.Nullable;

/** Which entity needs attention next, so that nothing is ever scanned for it. */
final class EntityDeadlines {
    private static final Comparator<LiveEntity> SOONEST =
            Comparator.<LiveEntity>comparingLong(entity -> entity.wakeNanos)
                    .thenComparingLong(entity -> entity.serial);

    private final TreeSet<LiveEntity> set = new TreeSet<>(SOONEST);

    /** The first one's time, which every turn asks for. */
    private long deadlineNanos = WorldTime.NEVER;

    /**
     * Wakes an entity by some time. An earlier alarm is left as it is: waking early is harmless,
     * and most messages then don't touch the tree.
     */
    void wakeBy(LiveEntity entity, long nanos) {
        if (nanos < entity.wakeNanos) {
            cancel(entity);
            entity.wakeNanos = nanos;
            set.add(entity);
            deadlineNanos = Math.min(deadlineNanos, nanos);
        }
    }

    void cancel(LiveEntity entity) {
        if (entity.wakeNanos != WorldTime.NEVER) {
            set.remove(entity);
            entity.wakeNanos = WorldTime.NEVER;
            deadlineNanos = set.isEmpty() ? WorldTime.NEVER : set.first().wakeNanos;
        }
    }

    @Nullable LiveEntity takeDue(long nowNanos) {
        if (deadlineNanos > nowNanos || set.isEmpty()) {
            return null;
        }
        var due = set.first();
        cancel(due);
        return due;
    }

    long deadlineNanos() {
        return deadlineNanos;
    }
}
