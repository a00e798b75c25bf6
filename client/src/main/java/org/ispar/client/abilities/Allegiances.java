package org.ispar.client.abilities;

import java.util.Optional;
import org.ispar.client.Action;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Allegiance;
import org.ispar.world.player.Player;

/**
 * Patrons and vassals. Another player's offer to swear comes as a question for {@link
 * Choices#answer}.
 */
public interface Allegiances {
    /**
     * Walks up to a player and offers to become a vassal. It ends when that player has accepted or
     * declined, which may take 30 seconds.
     */
    Action<WorldSnapshot> swearAllegiance(ClientObject patron);

    /** Breaks with the player's patron, or with one of its vassals. */
    Action<WorldSnapshot> breakAllegiance(Allegiance.Member member);

    /**
     * Asks for the player's allegiance, which brings {@link Player#allegiance} up to date. The
     * result is empty if it has none.
     */
    Action<Optional<Allegiance>> queryAllegiance();

    /**
     * Asks for the allegiance as another of its members sees it: that member's rank, patron and
     * vassals. Only the monarch and senior officers may.
     */
    Action<Allegiance> queryAllegiance(String member);
}
