package org.ispar.world.player;

import java.time.Instant;
import org.ispar.core.space.Position;

/** The house of the player's account. */
public interface OwnedHouse extends HouseTerms {
    /** Where it stands. */
    Position position();

    /** When it was bought. ACE doesn't record that for an apartment, and may give another time. */
    Instant bought();

    /** When the period of rent ends, and a house that isn't paid for is lost. */
    Instant rentDue();
}
