package org.ispar.world.objects.table;

import org.ispar.core.identity.ObjectGuid;

/** What the table needs of the rest of the world. None of these calls may change the table. */
public interface TableHost {
    /** The player's guid, or none. */
    ObjectGuid player();

    /** Whether the player has an object at any depth, or it is in the open container or trade. */
    boolean isKept(ObjectGuid guid);

    /** A described object was added, changed, moved or removed. */
    void objectChanged(ObjectGuid guid);

    /** An object has another holder, or its holder has gone. */
    void holderChanged(ObjectGuid guid);
}
