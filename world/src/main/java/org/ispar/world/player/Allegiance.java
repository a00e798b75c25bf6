package org.ispar.world.player;

import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;

/** The player's place in a tree of patrons and vassals, as the server last described it. */
public interface Allegiance {
    /** Its name, if it has been given one. */
    Optional<String> name();

    /** The player's rank in it. */
    int rank();

    /** How many characters it has in all. */
    int size();

    /** Its head, who may be the player. */
    Member monarch();

    /** Whom the player is sworn to. */
    Optional<Member> patron();

    /** Who is sworn to the player. */
    List<Member> vassals();

    /** A character of the allegiance. */
    interface Member {
        /** The character's guid. */
        ObjectGuid guid();

        /** The character's name. */
        String name();

        /** The character's level. */
        int level();

        /** The character's rank. */
        int rank();

        /** Whether the character is logged in. */
        boolean isOnline();
    }
}
