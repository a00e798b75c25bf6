package org.ispar.client.abilities;

import java.util.List;
import org.ispar.client.Action;
import org.ispar.world.WorldSnapshot;

/** Who may loot whose corpse. On ACE a permission is for one corpse, and lasts an hour. */
public interface Corpses {
    /** Lets a player who is online, and accepts permissions, loot the character's corpse. */
    Action<WorldSnapshot> permit(String player);

    /** Takes that back. */
    Action<WorldSnapshot> revoke(String player);

    /** The names of the players whose corpses the character may loot. */
    Action<List<String>> queryConsents();

    /** Gives up the permission that one player has given. */
    Action<WorldSnapshot> removeConsent(String player);

    /** Gives up them all. */
    Action<WorldSnapshot> clearConsents();
}
