package org.ispar.core.identity;

import org.jspecify.annotations.Nullable;

/**
 * One incarnation of an object, in one session. It stays the same while the object is picked up and
 * put down, and changes when the object is made anew, even under the same guid. It means nothing
 * outside its session, so it gives no number to store or send, and none can be read back from text.
 */
public final class EntityId {
    private final long sequence;

    EntityId(long sequence) {
        if (sequence <= 0) {
            throw new IllegalArgumentException("an entity id is positive, not " + sequence);
        }
        this.sequence = sequence;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EntityId id && id.sequence == sequence;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(sequence);
    }

    /** A key for debugging, such as {@code entity#12}. Its form may change. */
    @Override
    public String toString() {
        return "entity#" + sequence;
    }

    /** The source of one session's ids. It never repeats one. For one thread at a time. */
    public static final class Allocator {
        private long last;

        /** Starts a new session's ids. */
        public Allocator() {}

        /** An id that this allocator has not given before. */
        public EntityId next() {
            return new EntityId(++last);
        }

        /** An allocator that goes on from here by itself, for a session that is forked. */
        public Allocator fork() {
            var fork = new Allocator();
            fork.last = last;
            return fork;
        }
    }
}
