package org.ispar.capture;

import java.net.InetSocketAddress;
import org.ispar.capture.replay.SessionReplay;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.history.History;

/**
 * One client in a capture, from its login to its end. It follows its {@link Replay}, so read it on
 * the thread that steps that.
 */
public final class ReplayedSession {
    private final SessionReplay session;

    ReplayedSession(SessionReplay session) {
        this.session = session;
    }

    /** The client's address. A logger may have made it up. */
    public InetSocketAddress client() {
        return session.track().client().toSocketAddress();
    }

    /** The first server that the client talked to. */
    public InetSocketAddress server() {
        return session.track().server().toSocketAddress();
    }

    /**
     * The world at the replay's time or, if the character has logged off, just before it did. Safe
     * to keep, and on any thread.
     */
    public WorldSnapshot world() {
        return session.lastWorld();
    }

    /** What has happened to each object. Its times count from the capture's first frame. */
    public History history() {
        return session.world().history();
    }

    /** Whether nothing more will happen in it. */
    public boolean hasEnded() {
        return session.hasEnded();
    }

    @Override
    public String toString() {
        return session.track().client() + " with " + session.track().server();
    }
}
