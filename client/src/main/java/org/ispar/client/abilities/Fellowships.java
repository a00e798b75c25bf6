package org.ispar.client.abilities;

import org.ispar.client.Action;
import org.ispar.core.terms.CharacterOption;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Fellowship;
import org.ispar.world.player.Player;

/**
 * Parties that share experience. {@link Player#fellowship} shows the player's, and {@link
 * org.ispar.world.events.FellowshipChanged} tells of each change. An invitation comes as a question
 * for {@link Choices#answer}, unless {@link CharacterOption#IGNORE_FELLOWSHIP_REQUESTS} is on, as
 * it is for a new character.
 */
public interface Fellowships {
    /** Founds a fellowship that shares experience, with the player as its leader. */
    Action<Fellowship> createFellowship(String name);

    /**
     * Invites a player, and ends when that player has joined or declined, which may take 30
     * seconds. Only the leader may, unless the fellowship is open.
     */
    Action<WorldSnapshot> recruit(ClientObject player);

    /** Sends another member away. Only the leader may. */
    Action<WorldSnapshot> dismiss(Fellowship.Member member);

    /** Hands the lead to another member. Only the leader may. */
    Action<WorldSnapshot> makeLeader(Fellowship.Member member);

    /** Sets whether any member may recruit. Only the leader may. */
    Action<WorldSnapshot> setFellowshipOpen(boolean open);

    /**
     * Sets whether the server keeps the members' vitals up to date, as it does by default. A crowd
     * of bots saves traffic by turning that off. It holds until the bot is closed.
     */
    Action<WorldSnapshot> watchFellowship(boolean watching);

    /** Leaves the fellowship, which goes on without the player. */
    Action<WorldSnapshot> quitFellowship();

    /** Ends the fellowship for all its members. Only the leader may. */
    Action<WorldSnapshot> disbandFellowship();
}
