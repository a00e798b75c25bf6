package org.ispar.client.abilities;

import org.ispar.client.Action;
import org.ispar.world.WorldSnapshot;

/** The character's age, and its standing towards other players. */
public interface Standing {
    /** How long it has been played, in the server's words, such as "3d 2h 10m". */
    Action<String> age();

    /** When it was made, as a sentence of the server's. */
    Action<String> birth();

    /** Lets it fight others in PK Lite, with nothing at stake, until it dies or logs off. */
    Action<WorldSnapshot> enterPkLite();
}
