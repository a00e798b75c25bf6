package org.ispar.client.session;

import org.ispar.client.action.SessionPart;
import org.ispar.client.action.TaskHost;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.login.LoggedOff;
import org.ispar.protocol.message.player.Ping;
import org.ispar.protocol.message.player.Pong;

/**
 * Servers handle a client's messages in order, so the answer to a ping shows that all that was sent
 * before it has been handled. That tells a request that was dropped in silence from one that is
 * late.
 */
public final class Pings implements SessionPart {
    private final TaskHost stage;
    private long sent;
    private long answered;

    Pings(TaskHost stage) {
        this.stage = stage;
    }

    /** Sends a ping, and gives its number. */
    public long send() {
        stage.send(new Ping());
        return ++sent;
    }

    public boolean isAnswered(long number) {
        return answered >= number;
    }

    @Override
    public void hear(ServerMessage message) {
        if (answered < sent
                && message instanceof EventMessage envelope
                && envelope.event() instanceof Pong) {
            answered++;
        } else if (message instanceof LoggedOff) {
            disconnected();
        }
    }

    @Override
    public void disconnected() {
        answered = sent;
    }
}
