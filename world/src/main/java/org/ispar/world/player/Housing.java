package org.ispar.world.player;

import java.util.Optional;

/**
 * What the player has been told of houses. The server tells each part only when it is asked, and
 * {@code bot.house()} asks.
 */
public interface Housing {
    /** The house of the character, or of another on its account; empty if none is known. */
    Optional<OwnedHouse> owned();

    /** The terms of the sale marker that was used last. */
    Optional<HouseOffer> offer();

    /** Who may enter the owned house, as last listed. */
    Optional<HouseGuests> guests();

    /** The latest list of houses for sale. */
    Optional<HousesForSale> forSale();
}
