package org.ispar.world.retelling;

import java.util.function.Consumer;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.ServerMessage;

/** Passes messages on, and puts each event in an envelope for the player. */
record Teller(ObjectGuid player, Consumer<ServerMessage> hearer) {
    void message(ServerMessage message) {
        hearer.accept(message);
    }

    void event(GameEvent event) {
        message(new EventMessage(player, 0, event));
    }
}
