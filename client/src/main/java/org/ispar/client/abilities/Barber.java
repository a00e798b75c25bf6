package org.ispar.client.abilities;

import java.util.Optional;
import org.ispar.client.Action;
import org.ispar.client.ChosenLooks;
import org.ispar.client.LookChoices;
import org.ispar.world.WorldSnapshot;

/**
 * Changing the character's looks. A barber's offer is {@link org.ispar.world.player.Player#barber}.
 * It is good for one change, and stands until the character logs off.
 */
public interface Barber {
    /**
     * What a barber can give this character; empty outside the world, or if no DAT files have its
     * heritage and gender.
     */
    Optional<LookChoices> choices();

    /**
     * The present looks, by the numbers of {@link #choices}, less any that those lack; none without
     * an offer.
     */
    ChosenLooks looks();

    /**
     * Takes the offer, and changes what is chosen. Looks that the tables don't allow are not sent,
     * so the offer still stands. It ends when the server shows the new looks. Needs DAT files.
     */
    Action<WorldSnapshot> finish(ChosenLooks changes);
}
