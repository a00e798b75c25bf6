package org.ispar.world.events;

import java.util.Optional;
import org.ispar.world.Event;
import org.ispar.world.player.OwnedHouse;

/** Fires when the player's house becomes known, is lost, or its rent changes. */
public interface HouseChanged extends Event {
    /** The house before the change; empty if none was known. */
    Optional<OwnedHouse> before();

    /** The house after the change; empty if it has been abandoned or lost. */
    Optional<OwnedHouse> after();
}
