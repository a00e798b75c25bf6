package org.ispar.world.history;

import java.time.Duration;
import java.util.Optional;

/** One thing that happened to an object, or one message about it that was ignored. */
public interface HistoryEntry {
    /** The sorts of entry. More may be added. */
    enum Kind {
        /** The server described the object for the first time. */
        ADDED,
        /** It changed container, slot or wielder. */
        MOVED,
        /** Something else about it changed. */
        CHANGED,
        /** It was removed. */
        REMOVED,
        /** A message about it changed nothing, because it was stale, impossible or a refusal. */
        IGNORED
    }

    /** How long after the session's start it happened; for a repeated entry, the last time. */
    Duration time();

    /** Its sort. */
    Kind kind();

    /** The name of the message that caused it; empty if only time had passed. */
    Optional<String> message();

    /** How many like changes this entry stands for, such as the steps of a walk. */
    int count();

    /** What happened, in words for a person. The wording may change. */
    String text();
}
