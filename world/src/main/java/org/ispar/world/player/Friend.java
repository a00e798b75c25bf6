package org.ispar.world.player;

import org.ispar.core.identity.ObjectGuid;

/** A character on the player's list of friends. */
public interface Friend {
    /** The character's guid. */
    ObjectGuid guid();

    /** The character's name. */
    String name();

    /** Whether the character is logged in, and lets it be seen. */
    boolean isOnline();
}
