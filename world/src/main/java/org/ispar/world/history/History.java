package org.ispar.world.history;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;

/**
 * The recent past of every object of a session, gone ones too. It is live, may be read on any
 * thread, and keeps within a fixed amount of memory by forgetting old entries; what happened to the
 * player's own things is kept longest.
 */
public interface History {
    /** What is remembered about one object, oldest first. */
    List<HistoryEntry> of(ObjectGuid guid);

    /**
     * The objects that were added, moved or removed under a name that contains some text, in any
     * case; the latest first.
     */
    List<ObjectGuid> named(String part);
}
