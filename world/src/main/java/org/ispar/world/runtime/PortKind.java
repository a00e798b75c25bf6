package org.ispar.world.runtime;

import org.ispar.world.runtime.ports.EntityPort;
import org.ispar.world.runtime.ports.EntityPorts;

/** The ports, in the order in which they hear of a change; for state bits that is retail's. */
enum PortKind {
    LIGHTS,
    RENDERER,
    EFFECTS,
    SCRIPTS,
    COLLISION;

    EntityPort<?> portOf(EntityPorts ports) {
        return switch (this) {
            case LIGHTS -> ports.lights();
            case RENDERER -> ports.renderer();
            case EFFECTS -> ports.effects();
            case SCRIPTS -> ports.scripts();
            case COLLISION -> ports.collision();
        };
    }
}
