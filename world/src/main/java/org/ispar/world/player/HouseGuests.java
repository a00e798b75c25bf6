package org.ispar.world.player;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;

/** Who may enter the player's house, besides the characters of its account. */
public interface HouseGuests {
    /** Whether anyone may enter. */
    boolean isOpen();

    /** Whether the owner's allegiance may enter. */
    boolean admitsAllegiance();

    /** Whether that allegiance may use the storage too. */
    boolean sharesStorageWithAllegiance();

    /** The guests, in order of name. */
    List<Guest> list();

    /** One guest. */
    interface Guest {
        /** The character. */
        ObjectGuid guid();

        /** Its name. */
        String name();

        /** Whether it may use the storage. */
        boolean mayUseStorage();
    }
}
