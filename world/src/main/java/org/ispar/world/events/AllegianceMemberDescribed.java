package org.ispar.world.events;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.Event;
import org.ispar.world.player.Allegiance;

/** Fires when the server answers a question about another member of the allegiance. */
public interface AllegianceMemberDescribed extends Event {
    /** The member's guid. */
    ObjectGuid member();

    /** The allegiance as that member sees it. */
    Allegiance allegiance();
}
