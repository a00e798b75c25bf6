package org.ispar.world;

/**
 * Something that happened. Events are immutable and arrive in the order of their causes. More kinds
 * may be added, so a {@code switch} over them needs a {@code default}.
 */
public interface Event {
    /** The world just after the whole message that caused this event. */
    WorldSnapshot world();
}
