package org.ispar.client.abilities;

import java.util.Optional;
import org.ispar.client.Action;
import org.ispar.client.ContractDescription;
import org.ispar.core.identity.ContractId;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Contract;

/** Contracts, which the snapshot's player lists. A character takes one by using it, as a thing. */
public interface Contracts {
    /** What the DAT files say of one; empty without them. */
    Optional<ContractDescription> describe(ContractId id);

    /** Stops following one. The quest's progress stays. */
    Action<WorldSnapshot> abandon(Contract contract);
}
