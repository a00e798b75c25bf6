package org.ispar.world.player;

import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;

/** The player's place in a tree of patrons and vassals, as the server last described it. */
public interface Allegiance {
    /** Its name, if it has been given one. Until then, ACE gives the monarch's. */
    Optional<String> name();

    /** The player's rank in it. */
    int rank();

    /** How many characters it has in all. */
    int size();

    /** How many of them are below the player, vassals' vassals included. */
    int followers();

    /** Where its members can recall to, once one of its heads has used a bindstone. */
    Optional<Position> hometown();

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

        /** Its Loyalty skill, on which the experience that it passes up depends. */
        int loyalty();

        /** Its Leadership skill, on which the experience that it gets from vassals depends. */
        int leadership();

        /** The experience that it has passed up to its patron. */
        long experiencePassedUp();

        /** The experience from its vassals that it will get at its next login. */
        long experienceWaiting();
    }
}
