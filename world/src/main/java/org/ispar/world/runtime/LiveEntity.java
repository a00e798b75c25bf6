package org.ispar.world.runtime;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.Stamp;
import org.ispar.world.motion.WorldTime;
import org.ispar.world.runtime.view.Authority;
import org.ispar.world.runtime.view.EntityState;
import org.ispar.world.runtime.view.Filing;
import org.jspecify.annotations.Nullable;

/** The writer's record of one incarnation. Its identity is the incarnation's. */
final class LiveEntity {
    /** Orders the entities that are due at the same moment. */
    final long serial;

    // Written by the runtime.
    EntityState state;
    boolean retired;
    @Nullable Filing filing;
    long refileNanos = WorldTime.NEVER;
    long wakeNanos = WorldTime.NEVER;

    // Written by pruning.
    long forgetNanos = WorldTime.NEVER;

    // Written by the network updates; negative until the first gesture.
    int gestureStamp = -1;

    // Written by the projection; null until the entity is first in a loaded landblock.
    @Nullable Leases leases;

    /** What a piece of work was begun on, to be checked again after each call out. */
    record Ticket(LiveEntity entity, Authority authority, Stamp version) {
        boolean isValid() {
            return !entity.retired && entity.state.stamp(authority).equals(version);
        }
    }

    LiveEntity(long serial, EntityState state) {
        this.serial = serial;
        this.state = state;
    }

    ObjectGuid guid() {
        return state.guid();
    }

    Ticket ticket(Authority authority) {
        return new Ticket(this, authority, state.stamp(authority));
    }

    boolean isNews(Authority authority, Stamp stamp) {
        return stamp.isNewerThan(state.stamp(authority));
    }
}
