package org.ispar.world.runtime.ports;

import org.ispar.core.identity.DataId;

/** An entity's running physics scripts. */
public interface ScriptLease extends Lease {
    /** Starts a PhysicsScript, already chosen from the entity's script table. */
    void play(DataId script);
}
