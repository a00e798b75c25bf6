package org.ispar.practice.testing;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.WorldDefinition;
import org.ispar.practice.control.TrueObject;
import org.ispar.practice.control.WorldControl;
import org.ispar.practice.server.PracticeServer;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.protocol.packet.LoginRequest;
import org.ispar.protocol.transport.ServerPort;

/** A server and its clients on one stepped clock, joined by a perfect link. */
public final class Playground {
    private static final WorldDefinition BUILT_IN = WorldFile.builtIn();

    private final PracticeServer server;
    private final Map<InetSocketAddress, Visitor> visitors = new LinkedHashMap<>();
    private final Queue<Runnable> inFlight = new ArrayDeque<>();

    /** Far from zero, since a steady clock's origin is arbitrary. */
    private long nowNanos = -7_000_000_000_000L;

    public Playground() {
        this(ServerOptions.DEFAULT);
    }

    public Playground(ServerOptions options) {
        server = new PracticeServer(BUILT_IN, options, this::toClient, nowNanos);
    }

    /** A world in which nothing moves by itself. */
    public static Playground withoutStrollers() {
        var playground = new Playground();
        var control = playground.control();
        control.objects().stream()
                .filter(thing -> thing.kind() == Kind.MONSTER || thing.name().equals("Sheep"))
                .forEach(thing -> control.remove(thing.guid()));
        return playground;
    }

    public PracticeServer server() {
        return server;
    }

    public WorldControl control() {
        return server.control();
    }

    public TrueObject truth(ObjectGuid guid) {
        return control().object(guid).orElseThrow();
    }

    /** A client that has sent its login, and has whatever came of it. */
    public Visitor connect(LoginRequest login) {
        var address =
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 20_000 + visitors.size());
        var visitor =
                new Visitor(
                        this,
                        login,
                        (port, bytes) ->
                                inFlight.add(() ->
                                        server.receive(
                                                address, port, bytes, 0, bytes.length, nowNanos)),
                        nowNanos);
        visitors.put(address, visitor);
        pass(0.5);
        return visitor;
    }

    public Visitor connect(String account) {
        return connect(LoginRequest.of(account, "secret", 0));
    }

    /** A client whose first character stands in the world, with nothing unread. */
    public Visitor enter(String account) {
        var visitor = connect(account);
        visitor.enter();
        visitor.take();
        return visitor;
    }

    public void shutDown() {
        server.close(nowNanos);
        pass(0);
    }

    /** Lets time pass; 0 delivers only what needs no waiting. */
    public void pass(double seconds) {
        long end = nowNanos + (long) (seconds * 1e9);
        while (true) {
            while (!inFlight.isEmpty()) {
                inFlight.remove().run();
            }
            long next =
                    Math.min(
                            server.nextDeadlineNanos(),
                            visitors.values().stream()
                                    .mapToLong(Visitor::nextDeadlineNanos)
                                    .min()
                                    .orElse(Long.MAX_VALUE));
            if (next > end) {
                nowNanos = end;
                server.advance(nowNanos);
                return;
            }
            nowNanos = Math.max(nowNanos, next);
            server.advance(nowNanos);
            visitors.values().stream()
                    .filter(visitor -> visitor.nextDeadlineNanos() <= nowNanos)
                    .forEach(visitor -> visitor.connection().flush(nowNanos));
        }
    }

    private void toClient(InetSocketAddress to, ServerPort from, byte[] bytes) {
        inFlight.add(() ->
                visitors.get(to).connection().receive(from, bytes, 0, bytes.length, nowNanos));
    }
}
