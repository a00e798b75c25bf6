package org.ispar.capture.session;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.ispar.capture.network.Direction;
import org.ispar.capture.network.UdpAddress;
import org.ispar.protocol.packet.OptionalHeader.Referral;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketFlags;

/** One client from its login to its end, over every server that it is referred to. */
public final class TrackedSession {
    /**
     * Retail's worlds had about a dozen servers. Past it, the oldest connection is closed, and the
     * oldest referral forgotten.
     */
    static final int MAX_LINKS = 64;

    private final int index;
    private final long startNanos;
    private final List<ObservedConnection> links = new ArrayList<>();
    private final List<Long> cookies = new ArrayList<>();
    private final UdpAddress client;
    private final GameCheck listener;
    private UdpAddress server;
    private long lastNanos;
    private long incompleteOnClosedLinks;
    private long badChecksumsOnClosedLinks;

    TrackedSession(
            int index,
            UdpAddress client,
            UdpAddress server,
            long startNanos,
            Function<TrackedSession, SessionListener> listeners) {
        this.index = index;
        this.client = client;
        this.server = server;
        this.startNanos = startNanos;
        this.lastNanos = startNanos;
        this.listener = new GameCheck(listeners.apply(this));
    }

    /** Its place among its capture's sessions by their start, from 0. */
    public int index() {
        return index;
    }

    public UdpAddress client() {
        return client;
    }

    /** The first server, by the port to log in at. */
    public UdpAddress server() {
        return server;
    }

    public long startNanos() {
        return startNanos;
    }

    /** The time of its latest packet. */
    public long lastNanos() {
        return lastNanos;
    }

    /** Messages of which some fragments have come, but not all. */
    public long incompleteMessages() {
        return incompleteOnClosedLinks
                + links.stream().mapToLong(ObservedConnection::incompleteMessages).sum();
    }

    long badChecksums() {
        return badChecksumsOnClosedLinks
                + links.stream().mapToLong(ObservedConnection::badChecksums).sum();
    }

    List<ObservedConnection> links() {
        return links;
    }

    ObservedConnection open(UdpAddress from, UdpAddress to, long nanos) {
        var link = new ObservedConnection(from, to, nanos, listener);
        links.add(link);
        return link;
    }

    /**
     * Whether a link has this port, which may show that the first server's login port is a lower
     * one.
     */
    boolean claims(ObservedConnection link, UdpAddress port) {
        boolean isFirst = link.server().equals(server);
        boolean claimed = link.claims(port);
        server = isFirst ? link.server() : server;
        return claimed;
    }

    void close(ObservedConnection link) {
        link.close();
        links.remove(link);
        incompleteOnClosedLinks += link.incompleteMessages();
        badChecksumsOnClosedLinks += link.badChecksums();
    }

    void accept(
            ObservedConnection link, Direction direction, Packet packet, long frame, long nanos) {
        lastNanos = Math.max(lastNanos, nanos);
        if (links.size() > 1) {
            links.forEach(other -> other.advanceTo(nanos));
        }
        link.accept(direction, packet, frame, nanos);
        var referral = packet.has(PacketFlags.REFERRAL) ? packet.header(Referral.class) : null;
        if (referral != null) {
            if (cookies.size() == MAX_LINKS) {
                cookies.removeFirst();
            }
            cookies.add(referral.cookie());
        }
    }

    boolean isAsheronsCall2() {
        return listener.isAsheronsCall2();
    }

    boolean wasReferred() {
        return !cookies.isEmpty();
    }

    boolean wasReferredWith(long cookie) {
        return cookies.contains(cookie);
    }

    boolean isDisconnected() {
        return links.stream().allMatch(ObservedConnection::isDisconnected);
    }

    void advanceTo(long nanos) {
        links.forEach(link -> link.advanceTo(nanos));
        if (links.stream().noneMatch(ObservedConnection::isHoldingBack)) {
            listener.onTime(isDisconnected() ? lastNanos : nanos);
        }
    }

    /**
     * Delivers all that is held back. A session that is still connected lives on until the given
     * time.
     */
    void end(long nanos) {
        links.forEach(ObservedConnection::close);
        advanceTo(nanos);
        listener.onEnd();
    }
}
