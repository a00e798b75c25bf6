package org.ispar.testkit.stepped;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.ispar.client.loop.Link;
import org.ispar.practice.content.WorldDefinition;
import org.ispar.practice.server.PracticeServer;
import org.ispar.practice.server.ServerOptions;
import org.ispar.protocol.transport.LinkConditions;
import org.ispar.protocol.transport.ServerPort;
import org.ispar.protocol.transport.SimulatedLink;

/**
 * A practice server behind a simulated network. No socket is opened; other addresses are silent.
 */
public final class PracticeNetwork implements SteppedLoop.Network {
    public static final InetSocketAddress SERVER =
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 9000);

    private static final int FIRST_CLIENT_PORT = 20_000;
    private static final int CLIENT_PORTS = 40_000;

    /** Without any delay, a bot that asks and is refused in a loop would stop the clock. */
    private static final long DELAY_NANOS = Duration.ofMillis(5).toNanos();

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
    private record Datagram(
            InetSocketAddress client, boolean toServer, ServerPort port, byte[] bytes) {}

    private final SimulatedLink<Datagram> wire;
    private final PracticeServer server;
    private final Map<InetSocketAddress, Link.Receiver> clients = new HashMap<>();
    private double loss;
    private long delayNanos = DELAY_NANOS;
    private int opened;
    private long nowNanos;

    public PracticeNetwork(WorldDefinition world, ServerOptions options) {
        wire =
                new SimulatedLink<>(
                        LinkConditions.PERFECT.withDelayNanos(DELAY_NANOS), options.seed());
        server =
                new PracticeServer(
                        world,
                        options,
                        (to, from, bytes) ->
                                wire.send(new Datagram(to, false, from, bytes), nowNanos),
                        0);
    }

    public PracticeServer server() {
        return server;
    }

    public void setLoss(double fraction) {
        loss = fraction;
        wire.setConditions(LinkConditions.lossy(loss).withDelayNanos(delayNanos));
    }

    public void setRoundTrip(Duration time) {
        delayNanos = Math.max(DELAY_NANOS, time.toNanos() / 2);
        setLoss(loss);
    }

    public void blackOut(Duration time) {
        wire.blackOut(nowNanos, nowNanos + time.toNanos());
    }

    @Override
    public Link open(InetSocketAddress target, Link.Receiver receiver) {
        var local =
                new InetSocketAddress(
                        SERVER.getAddress(), FIRST_CLIENT_PORT + opened++ % CLIENT_PORTS);
        clients.put(local, receiver);
        return new Link() {
            @Override
            public InetSocketAddress localAddress() {
                return local;
            }

            @Override
            public void send(ServerPort to, byte[] datagram, int length) {
                if (target.equals(SERVER)) {
                    wire.send(
                            new Datagram(local, true, to, Arrays.copyOf(datagram, length)),
                            nowNanos);
                }
            }

            @Override
            public void close() {
                clients.remove(local);
            }
        };
    }

    @Override
    public void advance(long nowNanos) {
        this.nowNanos = nowNanos;
        server.advance(nowNanos);
        wire.deliverDue(nowNanos, this::deliver);
    }

    @Override
    public long nextDeadlineNanos() {
        return Math.min(wire.nextDeadlineNanos(), server.nextDeadlineNanos());
    }

    private void deliver(Datagram datagram) {
        var bytes = datagram.bytes();
        var client = clients.get(datagram.client());
        if (datagram.toServer()) {
            server.receive(datagram.client(), datagram.port(), bytes, 0, bytes.length, nowNanos);
        } else if (client != null) {
            client.receive(datagram.port(), bytes, bytes.length);
            client.turnEnded();
        }
    }
}
