package org.ispar.client.fellowship;

import org.ispar.client.action.SessionPart;
import org.ispar.client.action.TaskHost;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.fellowship.FellowshipUpdate;
import org.ispar.protocol.message.fellowship.WatchFellowship;
import org.ispar.protocol.message.login.LoggedOff;

/**
 * Asks for the fellows' vitals on joining. ACE sends them only to a client that has asked since its
 * login.
 */
final class FellowshipWatch implements SessionPart {
    private final TaskHost host;
    private boolean isWanted = true;
    private boolean isAsked;

    FellowshipWatch(TaskHost host) {
        this.host = host;
    }

    /** Gives the message that tells the server. */
    GameAction set(boolean wanted) {
        isWanted = wanted;
        isAsked = wanted;
        return new WatchFellowship(wanted);
    }

    @Override
    public void hear(ServerMessage message) {
        switch (SessionPart.unwrapped(message)) {
            case FellowshipUpdate update when update.fellowship() != null && isWanted && !isAsked ->
                    host.send(set(true));
            case LoggedOff _ -> isAsked = false;
            default -> {}
        }
    }

    @Override
    public void disconnected() {
        isAsked = false;
    }
}
