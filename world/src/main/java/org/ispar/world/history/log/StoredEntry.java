package org.ispar.world.history.log;

import org.jspecify.annotations.Nullable;

/** One stored entry. Repeats are folded into it, so it is mutable, under the log's lock. */
final class StoredEntry {
    /** The entry itself, and its place in a queue. */
    static final int OWN_BYTES = 48 + 8;

    final int guid;
    final @Nullable Class<?> message;
    Change change;
    long order;
    long sinceStartNanos;
    int count = 1;

    StoredEntry(int guid, @Nullable Class<?> message, Change change) {
        this.guid = guid;
        this.message = message;
        this.change = change;
    }

    int bytes() {
        return OWN_BYTES + change.bytes();
    }

    /**
     * The log's list of recent entries may still point here, so the entry lets go of its values.
     */
    void drop() {
        count = 0;
        change = Change.Applied.MESSAGE;
    }

    boolean isDropped() {
        return count == 0;
    }
}
