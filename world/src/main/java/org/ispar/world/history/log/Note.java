package org.ispar.world.history.log;

import org.jspecify.annotations.Nullable;

/** One stored entry. Repeats are folded into it, so it is mutable, under the log's lock. */
final class Note {
    /** The note itself, and its place in a queue. */
    private static final int OWN_BYTES = 48 + 8;

    final int guid;
    final @Nullable Class<?> message;
    Change change;
    long order;
    long sinceStartNanos;
    int count = 1;

    Note(int guid, @Nullable Class<?> message, Change change) {
        this.guid = guid;
        this.message = message;
        this.change = change;
    }

    int bytes() {
        return OWN_BYTES + change.bytes();
    }

    boolean isDropped() {
        return count == 0;
    }
}
