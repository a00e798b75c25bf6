package org.ispar.practice.truth;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.GameEvent;

/** Where a player's messages go. */
public interface ClientLink {
    /** The bytes may be shared with other clients. */
    void send(byte[] message, int queue);

    void tell(ObjectGuid player, GameEvent event);
}
