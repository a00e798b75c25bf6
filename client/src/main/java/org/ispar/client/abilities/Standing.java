package org.ispar.client.abilities;

import org.ispar.client.Action;
import org.ispar.world.WorldSnapshot;

/** The character's age, and its standing towards other players. */
public interface Standing {
    /** How long a character has been played. */
    interface TimePlayed {
        /** In the server's words, such as "3d 2h 10m". */
        String text();
    }

    /** When a character was made. */
    interface Birth {
        /** As a sentence of the server's. */
        String text();
    }

    /** Asks how long it has been played. */
    Action<TimePlayed> queryAge();

    /** Asks when it was made. */
    Action<Birth> queryBirth();

    /** Lets it fight others in PK Lite, with nothing at stake, until it dies or logs off. */
    Action<WorldSnapshot> enterPkLite();
}
