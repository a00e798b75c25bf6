package org.ispar.world.runtime;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.ispar.core.identity.EntityId;
import org.ispar.world.motion.WorldTime;
import org.ispar.world.runtime.ports.Lease;
import org.ispar.world.runtime.ports.PortFailure;

/**
 * Releases leases, and keeps those that fail until they succeed. It knows an incarnation only by
 * its own leases, so a retry can't touch a newer one under the same guid.
 */
final class Teardowns {
    /** More than a busy town has entities. Past it, the oldest teardown is given up. */
    static final int MAX_UNFINISHED = 4096;

    private record Unfinished(EntityId id, List<Lease> left, int failures, long retryNanos) {}

    private final Consumer<PortFailure> reporter;
    private final ArrayDeque<Unfinished> unfinished = new ArrayDeque<>(0);
    private long deadlineNanos = WorldTime.NEVER;

    Teardowns(Consumer<PortFailure> reporter) {
        this.reporter = reporter;
    }

    /** Releases every lease, whichever fail, and reports those failures together. */
    void release(EntityId id, List<Lease> leases, long nowNanos) {
        attempt(id, leases, 0, nowNanos);
    }

    /** Tries again what is due by {@code dueNanos}. */
    void retry(long dueNanos, long nowNanos) {
        if (unfinished.isEmpty() || dueNanos < deadlineNanos) {
            return;
        }
        // Taken out first: a port may add to the queue, or ask for another retry, while it is
        // called.
        var all = List.copyOf(unfinished);
        unfinished.clear();
        deadlineNanos = WorldTime.NEVER;
        for (var teardown : all) {
            if (teardown.retryNanos() <= dueNanos) {
                attempt(teardown.id(), teardown.left(), teardown.failures(), nowNanos);
            } else {
                keep(teardown);
            }
        }
    }

    long deadlineNanos() {
        return deadlineNanos;
    }

    int size() {
        return unfinished.size();
    }

    private void attempt(EntityId id, List<Lease> leases, int earlierFailures, long nowNanos) {
        var left = new ArrayList<Lease>();
        var failures = new ArrayList<RuntimeException>();
        for (var lease : leases) {
            try {
                lease.release();
            } catch (RuntimeException failure) {
                left.add(lease);
                failures.add(failure);
            }
        }
        if (!left.isEmpty()) {
            keep(
                    new Unfinished(
                            id,
                            left,
                            earlierFailures + 1,
                            Backoff.retryNanos(nowNanos, earlierFailures)));
            reporter.accept(new PortFailure("release what " + id + " held", failures));
        }
    }

    private void keep(Unfinished teardown) {
        unfinished.addLast(teardown);
        deadlineNanos = Math.min(deadlineNanos, teardown.retryNanos());
        if (unfinished.size() > MAX_UNFINISHED) {
            var cause =
                    new IllegalStateException("over " + MAX_UNFINISHED + " teardowns are failing");
            reporter.accept(
                    new PortFailure(
                            "ever release what " + unfinished.removeFirst().id() + " held",
                            List.of(cause)));
        }
    }
}
