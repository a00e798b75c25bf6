package org.ispar.world.objects.table;

import java.util.LinkedHashMap;
import java.util.SequencedMap;
import org.ispar.core.identity.ObjectGuid;

/** Guids that each wait for the same length of time, so that the first in is the first due. */
final class Deadlines {
    private final long waitNanos;
    private final SequencedMap<ObjectGuid, Long> dueNanos = new LinkedHashMap<>();
    private long nextNanos = Long.MAX_VALUE;

    Deadlines(long waitNanos) {
        this.waitNanos = waitNanos;
    }

    /** Starts a guid's wait, unless it is waiting. */
    void start(ObjectGuid guid, long nowNanos) {
        dueNanos.putIfAbsent(guid, nowNanos + waitNanos);
        nextNanos = Math.min(nextNanos, nowNanos + waitNanos);
    }

    void cancel(ObjectGuid guid) {
        if (!dueNanos.isEmpty() && dueNanos.remove(guid) != null) {
            findNext();
        }
    }

    int size() {
        return dueNanos.size();
    }

    /** When the first is due; {@code Long.MAX_VALUE} if none waits. */
    long nextNanos() {
        return nextNanos;
    }

    /** Ends the longest wait, and gives its guid. */
    ObjectGuid pollFirst() {
        var guid = dueNanos.pollFirstEntry().getKey();
        findNext();
        return guid;
    }

    void clear() {
        dueNanos.clear();
        findNext();
    }

    private void findNext() {
        nextNanos = dueNanos.isEmpty() ? Long.MAX_VALUE : dueNanos.firstEntry().getValue();
    }
}
