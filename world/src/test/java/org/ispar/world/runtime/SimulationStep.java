package org.ispar.world.runtime;

import java.util.List;

/**
 * One random step of the simulation. Its stamps are offsets from the ones last accepted, so that
 * any part of a run still means something when the rest is shrunk away.
 *
 * @param who which of a few guids; 0 is the player
 * @param other a parent or a wielder
 * @param choice a place, a span of time, a state or a port's call, by the kind
 */
record SimulationStep(
        Kind kind,
        int who,
        int other,
        int instanceOffset,
        int stampOffset,
        int secondOffset,
        int choice) {
    static final int GUIDS = 6;

    /** Equal, next, stale, and both sides of half a turn, which wrap quickly. */
    static final List<Integer> OFFSETS = List.of(0, 1, 0xFFFF, 0x7FFF, 0x8000);

    enum Kind {
        CREATE(14),
        CREATE_HELD(4),
        CREATE_NOWHERE(2),
        RECREATE(2),
        POSITION(16),
        PARENT(6),
        PICKUP(3),
        MOVEMENT(6),
        STATE(5),
        VECTOR(3),
        APPEARANCE(5),
        DELETE(5),
        KEEP(2),
        WIELD(2),
        TIME(12),
        LOAD(5),
        PORT_FAILS(3),
        /** The step after this one is taken from inside the next call of a port. */
        PORT_REENTERS(6),
        RESET(1);

        final int weight;

        Kind(int weight) {
            this.weight = weight;
        }
    }
}
