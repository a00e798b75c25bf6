package org.ispar.client.session;

import org.ispar.client.action.SessionPart;
import org.ispar.client.action.TaskHost;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.login.LoginComplete;
import org.ispar.protocol.message.movement.PlayerTeleport;
import org.ispar.protocol.message.movement.UpdatePosition;

/**
 * Tells the server of each arrival. Until it hears, it keeps the character hidden and ignores its
 * moves.
 */
final class TeleportConfirmer implements SessionPart {
    private final TaskHost stage;
    private boolean underWay;

    TeleportConfirmer(TaskHost stage) {
        this.stage = stage;
    }

    @Override
    public void hear(ServerMessage message) {
        if (message instanceof PlayerTeleport) {
            underWay = true;
        } else if (underWay
                && message instanceof UpdatePosition update
                && update.guid().equals(stage.world().player().guid())) {
            underWay = false;
            stage.send(new LoginComplete());
        }
    }

    @Override
    public void disconnected() {
        underWay = false;
    }
}
