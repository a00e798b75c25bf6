package org.ispar.world.events;

import java.util.Optional;
import org.ispar.core.terms.WeenieError;

/**
 * Fires when the server refuses to move, wield, drop, give, split or merge an item, which stays
 * where it was. For a refused purchase or sale the guid is the player's.
 */
public interface MoveRefused extends ObjectEvent {
    /**
     * The server's code, if it gave one. It often doesn't, and the reason has then come just before
     * as a {@link ChatHeard}.
     */
    Optional<WeenieError> error();
}
