package org.ispar.world;

import org.ispar.core.identity.ObjectGuid;

/** The world at one moment. */
public interface WorldSnapshot {
    /** The player's guid, or {@link ObjectGuid#NONE} outside the world. */
    ObjectGuid playerGuid();
}
