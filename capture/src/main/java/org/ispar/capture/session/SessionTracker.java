package org.ispar.capture.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.ispar.capture.file.CaptureWarnings;
import org.ispar.capture.network.Direction;
import org.ispar.capture.network.Flow;
import org.ispar.capture.network.UdpAddress;
import org.ispar.capture.network.UdpDatagram;
import org.ispar.capture.session.Routes.Route;
import org.ispar.protocol.packet.OptionalHeader.WorldLogin;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketFlags;
import org.jspecify.annotations.Nullable;

/**
 * Takes every datagram of a capture, and gives each session's messages to a listener of its own.
 */
public final class SessionTracker {
    /**
     * Packets that wait until one of their connection shows which side is the server. Past it, the
     * oldest is dropped.
     */
    static final int MAX_UNDECIDED = 256;

    /**
     * A client that is this quiet and then turns up at another server, with no referral, is another
     * client.
     */
    private static final long SAME_CLIENT_NANOS = TimeUnit.SECONDS.toNanos(10);

    private static final long UNDECIDED_NANOS = TimeUnit.MINUTES.toNanos(1);

    private record Undecided(Flow flow, Packet packet, long frame, long nanos) {}

    private final Routes routes = new Routes();
    private final Deque<Undecided> undecided = new ArrayDeque<>();
    private final OpenSessions sessions;
    private final CaptureWarnings warnings;
    private long clippedPackets;
    private long damagedPackets;

    /** Asks for a listener whenever a session starts. */
    public SessionTracker(
            Function<TrackedSession, SessionListener> listeners, CaptureWarnings warnings) {
        this.sessions = new OpenSessions(routes, listeners, warnings);
        this.warnings = warnings;
    }

    /** Takes the next datagram, the game's or not. Time never runs backwards. */
    public void accept(UdpDatagram datagram, long frame, long nanos) {
        sessions.sweep(nanos);
        var flow = datagram.flow();
        var packet = Packet.parseClipped(datagram.bytes(), datagram.offset(), datagram.length());
        if (packet == null
                || (datagram.sentLength() > 0 && packet.length() > datagram.sentLength())) {
            noteUnreadable(datagram);
            return;
        }
        var route = routes.find(flow);
        if (packet.isClipped() && (route != null || packet.length() == datagram.sentLength())) {
            clippedPackets++;
        }
        route = route == null ? null : routes.ownerOf(route, packet, nanos);
        if (route == null || route.link().isSupersededBy(route.direction(), packet, nanos)) {
            route = open(route, flow, packet, nanos);
        }
        if (route != null) {
            deliver(route, packet, frame, nanos);
        } else if (packet.has(PacketFlags.FRAGMENTS | Sides.HANDSHAKE)) {
            if (undecided.size() == MAX_UNDECIDED) {
                undecided.removeFirst();
            }
            undecided.add(new Undecided(flow.copy(), packet.copy(), frame, nanos));
        }
    }

    /** Lets time pass in every session. */
    public void advanceTo(long nanos) {
        sessions.advanceTo(nanos);
    }

    /** Ends every session, in the order of their starts. */
    public void finish(long nanos) {
        sessions.sweep(nanos);
        sessions.endAll(nanos);
        if (clippedPackets > 0) {
            warnings.add(
                    "packets clipped by the capture's snap length: "
                            + clippedPackets
                            + "; some of their messages are lost. Capture whole packets (tcpdump -s 0).");
        }
        if (damagedPackets > 0) {
            warnings.add(
                    "datagrams of a session that are not the game's packets, and are skipped: "
                            + damagedPackets);
        }
    }

    private void noteUnreadable(UdpDatagram datagram) {
        if (routes.find(datagram.flow()) == null) {
            return;
        }
        if (datagram.length() < Math.min(Packet.HEADER_BYTES, datagram.sentLength())) {
            clippedPackets++;
        } else {
            damagedPackets++;
        }
    }

    private void deliver(Route route, Packet packet, long frame, long nanos) {
        route.session().accept(route.link(), route.direction(), packet, frame, nanos);
        if (packet.has(PacketFlags.DISCONNECT | PacketFlags.NET_ERROR_DISCONNECT)) {
            sessions.noteDisconnect(route.session());
        }
    }

    /**
     * Opens a connection, in place of an old one on the same ports if there is one. Null if the
     * sides can't be told yet.
     */
    private @Nullable Route open(@Nullable Route old, Flow flow, Packet packet, long nanos) {
        var direction = old != null ? old.direction() : Sides.of(packet);
        if (direction == null) {
            return null;
        }
        var client = direction == Direction.FROM_CLIENT ? flow.source() : flow.destination();
        var server = direction == Direction.FROM_CLIENT ? flow.destination() : flow.source();
        var session = sessionToContinue(packet, client, old != null, nanos);
        if (old != null && old.session().equals(session)) {
            sessions.supersede(List.of(old.link()));
        } else if (old != null) {
            sessions.supersede(old.session().links());
            sessions.noteDisconnect(old.session());
        }
        sessions.connect(
                session != null ? session : sessions.start(client, server, nanos),
                client,
                server,
                nanos);
        undecided.removeIf(waiting -> nanos - waiting.nanos() > UNDECIDED_NANOS || place(waiting));
        var route = routes.find(flow);
        if (old != null && route != null) {
            routes.noteSuccession(old, route.link());
        }
        return route;
    }

    /** The session that a new connection is part of; null if it starts one. */
    private @Nullable TrackedSession sessionToContinue(
            Packet packet, UdpAddress client, boolean replacesOne, long nanos) {
        if (packet.has(PacketFlags.LOGIN_REQUEST)) {
            return null;
        }
        var login = packet.header(WorldLogin.class);
        var referred = login == null ? null : sessions.referredWith(login.cookie());
        if (referred != null) {
            return referred;
        }
        var latest = routes.latestAt(client);
        if (latest == null || login != null || latest.wasReferred()) {
            return latest;
        }
        // Retail's clients talk to several servers at once, and a capture may start after the
        // referrals.
        return !replacesOne
                        && !latest.isDisconnected()
                        && nanos - latest.lastNanos() <= SAME_CLIENT_NANOS
                ? latest
                : null;
    }

    private boolean place(Undecided waiting) {
        var route = routes.find(waiting.flow());
        if (route != null) {
            deliver(route, waiting.packet(), waiting.frame(), waiting.nanos());
        }
        return route != null;
    }
}
