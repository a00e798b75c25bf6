package org.ispar.core.mapping;

import org.ispar.core.identity.EntityId;
import org.jspecify.annotations.Nullable;

/** The source of one session's ids. It never repeats one. For one thread at a time. */
public final class EntityIds {
    private long last;

    /** An id that this allocator has not given before. */
    public EntityId next() {
        return new Numbered(++last);
    }

    /** Not a record, which would give its number away. */
    static final class Numbered implements EntityId {
        private final long sequence;

        Numbered(long sequence) {
            if (sequence <= 0) {
                throw new IllegalArgumentException("an entity id is positive, not " + sequence);
            }
            this.sequence = sequence;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Numbered id && id.sequence == sequence;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(sequence);
        }

        @Override
        public String toString() {
            return "entity#" + sequence;
        }
    }
}
