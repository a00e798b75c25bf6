package org.ispar.world.player;

import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.objects.ClientObject;

/** The player's shortcuts, in slots from 0 to 17. Any other slot is empty. */
public interface Toolbar {
    /** How many slots there are. */
    int SLOTS = 18;

    /** The guid that a slot names, even if no such object is known. */
    Optional<ObjectGuid> shortcut(int slot);

    /** The object in a slot. */
    Optional<ClientObject> object(int slot);
}
