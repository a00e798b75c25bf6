package org.ispar.world.events;

import java.util.Optional;
import org.ispar.core.identity.ContractId;
import org.ispar.world.Event;
import org.ispar.world.player.Contract;

/** Fires when the player takes, advances or gives up a contract. The list at login fires none. */
public interface ContractChanged extends Event {
    /** Which one. */
    ContractId id();

    /** As it was; empty if it is new. */
    Optional<Contract> before();

    /** As it is; empty if it was given up. */
    Optional<Contract> after();
}
