package org.ispar.client.session;

import java.time.Duration;
import org.ispar.client.SilenceBegan;
import org.ispar.client.SilenceEnded;
import org.ispar.client.loop.Alarm;
import org.ispar.world.WorldSnapshot;

/** Notices when the server stops sending, long before the transport gives the connection up. */
final class SilenceWatch {
    /** A server acknowledges every 2 s and answers echoes in between, so this is several losses. */
    private static final Duration LONGEST_USUAL_GAP = Duration.ofSeconds(5);

    private static final long NOT_CONNECTED = Long.MIN_VALUE;

    private record SilenceBeganEvent(WorldSnapshot world) implements SilenceBegan {}

    private record SilenceEndedEvent(WorldSnapshot world, Duration length)
            implements SilenceEnded {}

    private final Session session;
    private final Runnable onBegin;
    private volatile long heardNanos = NOT_CONNECTED;
    private volatile boolean isSilent;

    SilenceWatch(Session session, Runnable onBegin) {
        this.session = session;
        this.onBegin = onBegin;
    }

    Duration length() {
        long since = heardNanos;
        return since == NOT_CONNECTED
                ? Duration.ZERO
                : Duration.ofNanos(session.nowNanos() - since);
    }

    boolean isSilent() {
        return isSilent;
    }

    /** A datagram has come. */
    void heard() {
        if (isSilent) {
            isSilent = false;
            session.listeners().accept(new SilenceEndedEvent(session.world(), length()));
        }
        heardNanos = session.nowNanos();
    }

    /** When the silence begins if nothing comes. A login has timeouts of its own. */
    long deadlineNanos() {
        return isSilent || heardNanos == NOT_CONNECTED || !session.lobby().isLoggedIn()
                ? Alarm.NEVER
                : heardNanos + LONGEST_USUAL_GAP.toNanos();
    }

    void check() {
        if (session.nowNanos() >= deadlineNanos()) {
            isSilent = true;
            session.listeners().accept(new SilenceBeganEvent(session.world()));
            onBegin.run();
        }
    }

    void disconnected() {
        heardNanos = NOT_CONNECTED;
        isSilent = false;
    }
}
