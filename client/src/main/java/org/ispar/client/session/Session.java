package org.ispar.client.session;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.ispar.capture.flight.FlightRecorder;
import org.ispar.client.ActionException;
import org.ispar.client.ConnectOptions;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;
import org.ispar.client.MessageReceived;
import org.ispar.client.RawMessage;
import org.ispar.client.Traffic;
import org.ispar.client.action.Lane;
import org.ispar.client.action.SessionPart;
import org.ispar.client.action.TaskHost;
import org.ispar.client.action.Tasks;
import org.ispar.client.launch.Launch;
import org.ispar.client.listening.Listeners;
import org.ispar.client.loop.Alarm;
import org.ispar.client.loop.Link;
import org.ispar.client.loop.Loop;
import org.ispar.core.value.Bytes;
import org.ispar.protocol.message.ActionMessage;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.player.Ping;
import org.ispar.protocol.packet.LoginRequest;
import org.ispar.protocol.transport.CloseCause;
import org.ispar.protocol.transport.ConnectionListener;
import org.ispar.protocol.transport.ServerKind;
import org.ispar.protocol.transport.ServerPort;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.model.World;
import org.ispar.world.model.WorldSetup;
import org.jspecify.annotations.Nullable;

/**
 * Joins a connection, a world and the actions on them. Each datagram, alarm or call from a bot is a
 * turn on the loop, after which the session sends what is due and sets its one alarm.
 */
public final class Session implements TaskHost {
    /** Chooses what a session's world is made of. */
    public interface WorldSource {
        /** Any thread may give the executor work, which then runs as a turn of the world. */
        WorldSetup setup(Executor worldTurns);
    }

    private record MessageReceivedEvent(WorldSnapshot world, RawMessage message)
            implements MessageReceived {}

    private final Loop loop;
    private final Target target;
    private final World world;
    private final Listeners listeners;
    private final LoginFailures refusals;
    private final Tasks tasks;
    private final Lobby lobby;
    private final Logins logins;
    private final Waits waits;

    private final Alarm heartbeat;
    private final FlightRecorder flight;
    private final TrafficLog traffic = new TrafficLog();
    private final List<SessionPart> parts = new ArrayList<>();
    private final List<Tap> taps = new ArrayList<>();
    private final SilenceWatch silence = new SilenceWatch(this, () -> tasks().silenceBegan());
    private @Nullable Uplink uplink;
    private long heartbeatNanos = Alarm.NEVER;

    private volatile @Nullable ConnectionException end;

    public Session(Loop loop, Target target, ConnectOptions options, WorldSource source) {
        this.loop = loop;
        this.target = target;
        this.world =
                new World(source.setup(work -> execute(() -> model().post(work))), loop.nowNanos());
        this.flight = new FlightRecorder(world, loop.background());
        this.listeners = new Listeners(Launch.carriedBy(loop.listeners()));
        this.refusals = new LoginFailures(target);
        this.tasks = new Tasks(loop, this, this::obstacle);
        this.lobby = new Lobby(this, target, refusals);
        this.logins = new Logins(this, options, refusals);
        this.waits = new Waits(loop, this);
        this.heartbeat = alarm(() -> heartbeatNanos = Alarm.NEVER);
        parts.add(lobby);

        parts.add(new TeleportConfirmer(this));
    }

    /** Before the first login, or on the loop. */
    public <P extends SessionPart> P attach(P part) {
        parts.add(part);
        return part;
    }

    /** Before the first login, or on the loop. */
    public void add(Tap tap) {
        taps.add(tap);
    }

    public Loop loop() {
        return loop;
    }

    public Tasks tasks() {
        return tasks;
    }

    public Lobby lobby() {
        return lobby;
    }

    public Logins logins() {
        return logins;
    }

    public Waits waits() {
        return waits;
    }

    public Listeners listeners() {
        return listeners;
    }

    /** The world itself, which only the loop may change. */
    public World model() {
        return world;
    }

    /** Any thread may call it. */
    @Override
    public WorldSnapshot world() {
        return world.snapshotAt(loop.nowNanos());
    }

    public CompletableFuture<Traffic> traffic() {
        return CompletableFuture.supplyAsync(
                () -> traffic.now(uplink == null ? null : uplink.counters()), loop);
    }

    /** Since the last datagram came; zero with no connection. Any thread may call it. */
    @Override
    public Duration silence() {
        return silence.length();
    }

    /** Whether that is longer than a living server leaves. Any thread may call it. */
    public boolean isSilent() {
        return silence.isSilent();
    }

    public FlightRecorder flightRecorder() {
        return flight;
    }

    /** Writes what the flight recorder holds. Any thread but the loop may call it. */
    public void saveCapture(Path file) throws IOException {
        flight.take(loop.nowNanos()).save(file, loop::instantOf);
    }

    /** The game's clock; 0 until the server has told it. For the loop. */
    public double serverSeconds() {
        return uplink == null ? 0 : uplink.serverSeconds();
    }

    @Override
    public long nowNanos() {
        return loop.nowNanos();
    }

    @Override
    public void send(ClientMessage message) {
        if (uplink != null) {
            uplink.send(message);
            traffic.sent();
            lobby.sent(message);
            world.applyOwn(message, loop.nowNanos());
        }
    }

    @Override
    public void send(GameAction action) {
        if (uplink != null) {
            send(new ActionMessage(uplink.nextActionNumber(), action));
        }
    }

    /** Sends bytes as they are. The world follows those that it can decode. For the loop. */
    public void sendRaw(byte[] message) {
        if (uplink != null) {
            var decoded = Messages.decodeFromClient(message);
            uplink.send(message, decoded.type().queue());
            traffic.sent();
            if (decoded instanceof Decoded.Known<ClientMessage> known) {
                lobby.sent(known.message());
                world.applyOwn(known.message(), loop.nowNanos());
                if (known.message() instanceof ActionMessage(var _, Ping _)) {
                    tasks.pingSentRaw();
                }
            }
        }
    }

    /** Takes a number for an action that is sent raw. For the loop. */
    public int nextActionNumber() {
        return uplink == null ? 0 : uplink.nextActionNumber();
    }

    @Override
    public Alarm alarm(Runnable task) {
        return loop.alarm(() -> takeTurn(task));
    }

    @Override
    public void execute(Runnable task) {
        loop.execute(() -> takeTurn(task));
    }

    void open(InetSocketAddress server) {
        try {
            var login =
                    LoginRequest.of(
                            target.account(),
                            target.password(),
                            (int) loop.instantOf(loop.nowNanos()).getEpochSecond());
            var handler = new Handler(server.getPort(), loop.nowNanos());
            uplink =
                    new Uplink(
                            loop,
                            server,
                            login,
                            lobby.serverKind(),
                            taps,
                            flight,
                            handler,
                            handler);
        } catch (IOException | IllegalArgumentException e) {
            throw new ConnectionException(
                    Reason.LOCAL_FAILURE, "can't connect to " + target + ": " + e.getMessage());
        }
    }

    /** Ends the connection, if there is one, and all that depended on it. */
    void drop(ConnectionException cause) {
        var ended = uplink;
        if (ended == null) {
            return;
        }
        uplink = null;
        try {
            ended.close();
            traffic.ended(ended.counters());
            silence.disconnected();
            world.reset(loop.nowNanos());
            tasks.disconnected();
            parts.forEach(SessionPart::disconnected);
        } finally {
            logins.dropped(cause);
            tasks.failAll(lane -> lane != Lane.ACCOUNT, () -> copyOf(cause));
            tasks.failSteps(cause);
        }
    }

    /** No login is coming: whoever waits or asks is told why. */
    void giveUp(ConnectionException cause) {
        end = cause;
        waits.releaseAll();
    }

    void resume() {
        end = null;
    }

    boolean awaitsFirstAnswer() {
        return uplink != null && uplink.isLoggingIn();
    }

    boolean hasShakenHands() {
        return uplink != null && uplink.isConnected();
    }

    ServerKind serverKind() {
        return uplink == null ? ServerKind.UNKNOWN : uplink.serverKind();
    }

    boolean isOver() {
        return end != null;
    }

    /** Throws if the session has ended for good. Any thread may call it. */
    void requireNotOver() {
        var cause = end;
        if (cause != null) {
            throw copyOf(cause);
        }
    }

    void requireConnection() {
        requireNotOver();
        if (!lobby.isLoggedIn()) {
            throw new ConnectionException(Reason.LOST, "not connected to " + target + " just now.");
        }
    }

    private @Nullable RuntimeException obstacle() {
        try {
            requireConnection();
        } catch (ConnectionException e) {
            return e;
        }
        return lobby.isPlaying()
                ? null
                : new ActionException(
                        ActionException.Reason.IMPOSSIBLE, "No character is in the world.");
    }

    private void takeTurn(Runnable task) {
        guarded(() -> {
            world.advance(loop.nowNanos());
            task.run();
            silence.check();
            if (uplink != null) {
                uplink.flushIfDue();
                flight.turnEnded(loop.nowNanos());
            }
        });
        long dueNanos =
                uplink == null
                        ? Alarm.NEVER
                        : Math.min(
                                silence.deadlineNanos(),
                                Math.min(uplink.nextDeadlineNanos(), world.nextDeadlineNanos()));
        // Waking early is harmless, and most turns then leave the loop's alarms alone.
        if (dueNanos < heartbeatNanos || uplink == null) {
            heartbeatNanos = dueNanos;
            heartbeat.set(dueNanos);
        }
        waits.worldChanged();
    }

    /** A fault of ours ends this session, and leaves the others on the loop alone. */
    private void guarded(Runnable work) {
        try {
            // With nobody listening, the world makes no events.
            world.listen(listeners.wantsWorldEvents() ? listeners : null);
            work.run();
        } catch (Throwable fault) {
            // Errors too: a mapped DAT that has been cut short throws one.

            System.getLogger(Session.class.getName())
                    .log(Level.ERROR, "the session of " + target.account() + " failed", fault);
            drop(
                    new ConnectionException(
                            Reason.LOCAL_FAILURE,
                            "internal error: " + fault + ". Please report it."));
        }
    }

    private void receive(byte[] bytes, int offset, int length) {
        var decoded = Messages.decodeFromServer(bytes, offset, length);
        traffic.received(decoded, bytes, offset, length);
        var message =
                decoded instanceof Decoded.Known<ServerMessage> known ? known.message() : null;
        if (message != null) {
            world.apply(message, loop.nowNanos());
        }
        if (listeners.wants(MessageReceived.class)) {
            listeners.accept(
                    new MessageReceivedEvent(
                            world(),
                            ReceivedMessage.of(decoded, Bytes.copyOf(bytes, offset, length))));
        }
        if (message != null) {
            parts.forEach(part -> part.hear(message));
            tasks.hear(message);
        }
    }

    /** Each thrower gets its own, since it will carry that thrower's stack trace. */
    private static ConnectionException copyOf(ConnectionException cause) {
        return new ConnectionException(cause.reason(), String.valueOf(cause.getMessage()));
    }

    /** Hears one connection's socket and transport. */
    private final class Handler implements Link.Receiver, ConnectionListener {
        private final int port;
        private final long openedNanos;

        Handler(int port, long openedNanos) {
            this.port = port;
            this.openedNanos = openedNanos;
        }

        @Override
        public void receive(ServerPort from, byte[] datagram, int length) {
            guarded(() -> {
                if (uplink != null) {
                    silence.heard();
                    uplink.receive(from, datagram, length);
                }
            });
        }

        @Override
        public void turnEnded() {
            takeTurn(() -> {});
        }

        @Override
        public void onMessage(byte[] bytes, int offset, int length, int queue) {
            if (uplink != null) {
                flight.received(bytes, offset, length, queue, loop.nowNanos());
                Session.this.receive(bytes, offset, length);
            }
        }

        @Override
        public void onClosed(CloseCause cause) {
            drop(refusals.of(cause, port, Duration.ofNanos(loop.nowNanos() - openedNanos)));
        }
    }
}
