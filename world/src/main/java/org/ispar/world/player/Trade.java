package org.ispar.world.player;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;

/** A secure trade with another player. It stays open, and empty, after each exchange. */
public interface Trade {
    /** The other player. */
    ObjectGuid partner();

    /** What the player has put up, in order. */
    List<ObjectGuid> offered();

    /**
     * What the partner has put up, in order. The server describes each a moment after naming it.
     */
    List<ObjectGuid> partnerOffered();

    /** Whether the player has accepted the trade as it stands. */
    boolean isAccepted();

    /** Whether the partner has accepted the trade as it stands. */
    boolean isAcceptedByPartner();
}
