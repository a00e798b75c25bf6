package org.ispar.capture.session;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.ispar.capture.file.CaptureWarnings;
import org.ispar.capture.network.UdpAddress;
import org.jspecify.annotations.Nullable;

/** The sessions that are in memory, and when each is ended and freed. */
final class OpenSessions {
    /** Far more than a server holds. Past it, the one that has been quiet longest is ended. */
    static final int MAX_OPEN = 4096;

    /** How many may wait for their last packets after a disconnect. */
    static final int MAX_LINGERING = 64;

    /** Packets in flight, and a server's last acks, follow a disconnect for a few seconds. */
    private static final long LINGER_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** Both ends give up after a minute's silence; a capture may have been paused for longer. */
    private static final long SILENCE_NANOS = TimeUnit.MINUTES.toNanos(5);

    private static final long SWEEP_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final SequencedSet<TrackedSession> open = new LinkedHashSet<>();
    private final SequencedSet<TrackedSession> lingering = new LinkedHashSet<>();
    private final Routes routes;
    private final Function<TrackedSession, SessionListener> listeners;
    private final CaptureWarnings warnings;
    private int started;
    private long nextSweepNanos;

    OpenSessions(
            Routes routes,
            Function<TrackedSession, SessionListener> listeners,
            CaptureWarnings warnings) {
        this.routes = routes;
        this.listeners = listeners;
        this.warnings = warnings;
    }

    TrackedSession start(UdpAddress client, UdpAddress server, long nanos) {
        if (open.size() == MAX_OPEN) {
            warnings.add(
                    "more than "
                            + MAX_OPEN
                            + " sessions are open at once, so some are split in parts");
            end(
                    open.stream()
                            .min(Comparator.comparingLong(TrackedSession::lastNanos))
                            .orElseThrow());
        }
        var session = new TrackedSession(started++, client, server, nanos, listeners);
        open.add(session);
        return session;
    }

    /** Opens a connection of a session, which revives one that had disconnected. */
    void connect(TrackedSession session, UdpAddress client, UdpAddress server, long nanos) {
        if (session.links().size() == TrackedSession.MAX_LINKS) {
            disconnect(session, session.links().getFirst());
        }
        lingering.remove(session);
        routes.add(session, session.open(client, server, nanos));
    }

    /** Another connection takes the ports of these. They stay open for stragglers. */
    void supersede(List<ObservedConnection> links) {
        for (var link : links) {
            routes.remove(link);
            link.supersede();
        }
    }

    private void disconnect(TrackedSession session, ObservedConnection link) {
        routes.remove(link);
        session.close(link);
    }

    @Nullable TrackedSession referredWith(long cookie) {
        return open.reversed().stream()
                .filter(session -> session.wasReferredWith(cookie))
                .findFirst()
                .orElse(null);
    }

    void noteDisconnect(TrackedSession session) {
        if (session.isDisconnected()
                && lingering.add(session)
                && lingering.size() > MAX_LINGERING) {
            end(lingering.getFirst());
        }
    }

    /**
     * Ends those that have been quiet for long enough. It looks once in each second of the
     * capture's time.
     */
    void sweep(long nanos) {
        if (nanos < nextSweepNanos) {
            return;
        }
        long second = nanos - nanos % SWEEP_NANOS;
        nextSweepNanos = second + SWEEP_NANOS;
        var quiet = new ArrayList<TrackedSession>();
        for (var session : open) {
            long silence = second - session.lastNanos();
            if (silence > SILENCE_NANOS
                    || (silence > LINGER_NANOS && lingering.contains(session))) {
                quiet.add(session);
            }
        }
        quiet.forEach(this::end);
    }

    void advanceTo(long nanos) {
        sweep(nanos);
        open.forEach(session -> session.advanceTo(nanos));
    }

    void endAll(long nanos) {
        List.copyOf(open).forEach(session -> end(session, nanos));
    }

    void end(TrackedSession session) {
        end(session, session.lastNanos());
    }

    private void end(TrackedSession session, long nanos) {
        open.remove(session);
        lingering.remove(session);
        session.links().forEach(routes::remove);
        if (session.badChecksums() > 0) {
            warnings.add(
                    "packets with a bad checksum in the session of "
                            + session.client()
                            + ": "
                            + session.badChecksums()
                            + "; they are used all the same");
        }
        session.end(nanos);
        if (session.isAsheronsCall2()) {
            warnings.add(
                    "the session of "
                            + session.client()
                            + " is one of Asheron's Call 2, another game, so its messages are unknown");
        }
    }
}
