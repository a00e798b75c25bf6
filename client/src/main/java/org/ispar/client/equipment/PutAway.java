package org.ispar.client.equipment;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import org.ispar.core.identity.ObjectGuid;

/**
 * What was lately taken off to make room, so that after a spell the character goes back to the same
 * sword and shield.
 */
final class PutAway {
    /** A few sets of weapon, shield and ammunition. Past this, the oldest is forgotten. */
    private static final int MAX_REMEMBERED = 16;

    private final SequencedSet<ObjectGuid> latestFirst = new LinkedHashSet<>();

    void remember(ObjectGuid item) {
        latestFirst.addFirst(item);
        if (latestFirst.size() > MAX_REMEMBERED) {
            latestFirst.removeLast();
        }
    }

    void forget(ObjectGuid item) {
        latestFirst.remove(item);
    }

    boolean contains(ObjectGuid item) {
        return latestFirst.contains(item);
    }

    /** 0 for the latest, and most for what is not remembered. */
    int age(ObjectGuid item) {
        return contains(item) ? List.copyOf(latestFirst).indexOf(item) : MAX_REMEMBERED;
    }
}
