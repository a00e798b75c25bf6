package org.ispar.world.events;

import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.CharacterOption;
import org.ispar.world.Event;

/**
 * Fires when any member of the allegiance logs in or off, if {@link
 * CharacterOption#SHOW_ALLEGIANCE_LOGONS} is on.
 */
public interface AllegianceLoginHeard extends Event {
    /** The member's guid. */
    ObjectGuid member();

    /** Its name, which is known for the monarch, the patron and the player's own vassals. */
    Optional<String> name();

    /** Whether it has logged in, rather than off. */
    boolean isOnline();
}
