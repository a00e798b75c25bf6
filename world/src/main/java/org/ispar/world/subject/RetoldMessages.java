package org.ispar.world.subject;

import java.util.function.Consumer;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.ServerMessage;

/**
 * Takes the messages of a retelling that belong to one moment, and puts each game event in an
 * envelope for the player.
 */
public record RetoldMessages(ObjectGuid player, long nanos, Consumer<ServerMessage> sink) {
    public void message(ServerMessage message) {
        sink.accept(message);
    }

    public void event(GameEvent event) {
        message(new EventMessage(player, 0, event));
    }
}
