package org.ispar.world.runtime;

import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.object.ObjectDescription;

/** What hydration hands on to the parts that are constructed after it. */
interface UpdateSink {
    /** Applies the position of a repeated create. */
    void applyPosition(LiveEntity entity, ObjectDescription create);

    /** Applies the movement, state and vector of a repeated create, while the entity lasts. */
    void applyTail(LiveEntity entity, ObjectDescription create);

    /** Applies a message that waited for its create. */
    void replay(ServerMessage message);
}
