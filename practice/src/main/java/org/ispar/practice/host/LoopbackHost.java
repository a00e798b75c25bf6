package org.ispar.practice.host;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import org.ispar.core.mapping.ContentMap;
import org.ispar.core.service.PracticeProvider.RunningServer;
import org.ispar.practice.content.WorldDefinition;
import org.ispar.practice.control.WorldControl;
import org.ispar.practice.server.PracticeServer;
import org.ispar.practice.server.ServerOptions;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.transport.LinkConditions;
import org.ispar.protocol.transport.ServerPort;
import org.ispar.protocol.transport.SimulatedLink;

/** A running practice server that listens on 127.0.0.1. */
public final class LoopbackHost implements RunningServer {
    /** Datagrams taken from one port before the other, and the timers, get their turn. */
    private static final int TURN = 64;

    private static final long MAX_WAIT_MILLIS = 60_000;

    @SuppressWarnings("ArrayRecordComponent") // Passed along, and never compared.
    private record Datagram(InetSocketAddress client, ServerPort port, byte[] bytes) {}

    private final Ports ports;
    private final Selector selector;
    private final PracticeServer server;
    private final ContentMap content;
    private final boolean perfect;
    private final SimulatedLink<Datagram> inward;
    private final SimulatedLink<Datagram> outward;
    private final ByteBuffer buffer = ByteBuffer.allocate(2 * Packet.MAX_BYTES);
    private final Queue<Runnable> calls = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile boolean closing;

    private LoopbackHost(
            WorldDefinition world,
            ServerOptions options,
            Ports ports,
            Selector selector,
            LinkConditions link) {
        this.ports = ports;
        this.selector = selector;
        content = world.entries();
        perfect = link.equals(LinkConditions.PERFECT);
        inward = new SimulatedLink<>(link, options.seed());
        outward = new SimulatedLink<>(link, ~options.seed());
        server =
                new PracticeServer(
                        world,
                        options,
                        (to, from, bytes) -> transmit(new Datagram(to, from, bytes)),
                        System.nanoTime());
    }

    /**
     * Starts a server on a daemon thread.
     *
     * @param port the first of two adjacent ports, or 0 for any free pair
     * @param link the loss and delay to simulate in each direction
     * @throws BindException if either port is taken
     */
    public static LoopbackHost start(
            WorldDefinition world, ServerOptions options, int port, LinkConditions link)
            throws IOException {
        var ports = Ports.open(port);
        try {
            var host = new LoopbackHost(world, options, ports, Selector.open(), link);
            Thread.ofPlatform().name("ispar-practice").daemon().start(host::run);
            return host;
        } catch (IOException | RuntimeException e) {
            ports.close();
            throw e;
        }
    }

    /** The first port, which is the one that a client is given. */
    @Override
    public InetSocketAddress address() {
        return ports.address();
    }

    @Override
    public ContentMap content() {
        return content;
    }

    /** Reads or changes the world on the server's thread, and waits for the result. */
    public <T> T call(Function<WorldControl, T> work) {
        return onServer(running -> work.apply(running.control()));
    }

    <T> T onServer(Function<PracticeServer, T> work) {
        var result = CompletableFuture.supplyAsync(() -> work.apply(server), calls::add);
        selector.wakeup();
        try {
            CompletableFuture.anyOf(result, ended).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
        if (!result.isDone()) {
            throw new IllegalStateException("the practice server has stopped");
        }
        return result.join();
    }

    /**
     * Waits until the server has stopped.
     *
     * @throws CompletionException with the cause, if it stopped by failing
     */
    public void awaitEnd() {
        ended.join();
    }

    /** Tells the clients, frees the ports, and returns once that is done. */
    @Override
    public void close() {
        closing = true;
        selector.wakeup();
        ended.exceptionally(_ -> false).join();
    }

    private void run() {
        try {
            serve();
            ended.complete(true);
        } catch (IOException | RuntimeException | Error e) {
            log(System.Logger.Level.ERROR, "the practice server stopped", e);
            ended.completeExceptionally(e);
        }
    }

    private void serve() throws IOException {
        try (ports;
                selector) {
            ports.first().register(selector, SelectionKey.OP_READ, ServerPort.FIRST);
            ports.second().register(selector, SelectionKey.OP_READ, ServerPort.SECOND);
            while (!closing) {
                awaitWork();
                long now = System.nanoTime();
                inward.deliverDue(
                        now,
                        datagram ->
                                deliver(
                                        datagram.client(),
                                        datagram.port(),
                                        datagram.bytes(),
                                        datagram.bytes().length));
                guarded(() -> server.advance(now));
                for (var call = calls.poll(); call != null; call = calls.poll()) {
                    call.run();
                }
                outward.deliverDue(System.nanoTime(), this::send);
            }
            server.close(System.nanoTime());
            outward.deliverDue(Long.MAX_VALUE, this::send);
        }
    }

    private void awaitWork() throws IOException {
        long deadline =
                Math.min(
                        server.nextDeadlineNanos(),
                        Math.min(inward.nextDeadlineNanos(), outward.nextDeadlineNanos()));
        long millis =
                deadline == Long.MAX_VALUE
                        ? MAX_WAIT_MILLIS
                        : Math.ceilDiv(deadline - System.nanoTime(), 1_000_000);
        if (millis > 0) {
            selector.select(this::read, millis);
        } else {
            selector.selectNow(this::read);
        }
    }

    private void read(SelectionKey key) {
        var port = (ServerPort) key.attachment();
        try {
            for (int taken = 0;
                    taken < TURN
                            && ports.channel(port).receive(buffer.clear())
                                    instanceof InetSocketAddress from;
                    taken++) {
                if (perfect) {
                    deliver(from, port, buffer.array(), buffer.position());
                } else {
                    inward.send(
                            new Datagram(
                                    from, port, Arrays.copyOf(buffer.array(), buffer.position())),
                            System.nanoTime());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void deliver(InetSocketAddress from, ServerPort port, byte[] bytes, int length) {
        guarded(() -> server.receive(from, port, bytes, 0, length, System.nanoTime()));
    }

    /** A fault in one rule costs one action, not everybody's session. */
    private static void guarded(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException e) {
            log(System.Logger.Level.ERROR, "the practice server failed to finish a step", e);
        }
    }

    private static void log(System.Logger.Level level, String what, Throwable cause) {
        System.getLogger(LoopbackHost.class.getName()).log(level, what, cause);
    }

    private void transmit(Datagram datagram) {
        if (perfect) {
            send(datagram);
        } else {
            outward.send(datagram, System.nanoTime());
        }
    }

    private void send(Datagram datagram) {
        try {
            ports.channel(datagram.port())
                    .send(ByteBuffer.wrap(datagram.bytes()), datagram.client());
        } catch (IOException e) {
            // One more lost datagram, which the transport makes up for.
            log(System.Logger.Level.DEBUG, "a datagram could not be sent", e);
        }
    }
}
