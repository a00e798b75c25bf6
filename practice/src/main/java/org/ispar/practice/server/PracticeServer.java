package org.ispar.practice.server;

import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Queue;
import java.util.SequencedSet;
import java.util.SplittableRandom;
import java.util.TreeSet;
import org.ispar.core.wire.terms.CharacterError;
import org.ispar.practice.content.WorldDefinition;
import org.ispar.practice.control.WorldControl;
import org.ispar.practice.game.Game;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.rules.Notices;
import org.ispar.practice.saved.CharacterReader;
import org.ispar.practice.saved.CharacterWriter;
import org.ispar.practice.saved.SaveException;
import org.ispar.practice.truth.Schedule;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.login.CharacterRefused;
import org.ispar.protocol.message.login.LogOff;
import org.ispar.protocol.message.patch.DatInterrogationResponse;
import org.ispar.protocol.packet.LoginRequest;
import org.ispar.protocol.transport.ConnectionState;
import org.ispar.protocol.transport.ServerConnection;
import org.ispar.protocol.transport.ServerPort;

/**
 * A practice server with no socket, clock or thread. Its host gives it each datagram, and calls
 * {@link #advance} whenever {@link #nextDeadlineNanos} has come. Every answer is sent before the
 * call that caused it returns. The same seed and the same calls give the same run.
 */
public final class PracticeServer {
    /** Connections beyond those allowed in, so that they can be refused with a reason. */
    private static final int MAX_REFUSALS = 256;

    /** The game's clock at the start: a morning. */
    private static final double FIRST_SECOND = 300_000_000;

    private final ServerOptions options;
    private final Transmitter transmitter;
    private final long startNanos;
    private final Schedule schedule = new Schedule();
    private final SplittableRandom keys;
    private final Game game;
    private final ServerLobby lobby;
    private final LoginChecks loginChecks;
    private final WorldControl control;
    private final Notices notices;
    private final ServerSession.Owner owner = new SessionEvents();
    private final Map<InetSocketAddress, ServerSession> sessions = new LinkedHashMap<>();
    private final NavigableSet<ServerSession> byDeadline =
            new TreeSet<>(
                    Comparator.comparingLong(ServerSession::deadlineNanos)
                            .thenComparingLong(ServerSession::serial));
    private final Queue<ServerSession> batching = new ArrayDeque<>();
    private final SequencedSet<ServerSession> toFlush = new LinkedHashSet<>();
    private long serial;

    public PracticeServer(
            WorldDefinition world, ServerOptions options, Transmitter transmitter, long nowNanos) {
        this.options = options;
        this.transmitter = transmitter;
        startNanos = nowNanos;
        keys = new SplittableRandom(options.seed());
        game = new Game(new GameWorld(world, schedule, keys.split()));
        lobby = new ServerLobby(game, options);
        loginChecks = new LoginChecks(options, lobby);
        control = new WorldControl(game, this::flushAll);
        notices = game.world().add(new Notices(game.world()));
    }

    /** Reads and changes the world; only for the thread that steps the server. */
    public WorldControl control() {
        return control;
    }

    /** Every character as it is now, as text. */
    public String saveCharacters() {
        return CharacterWriter.write(loginChecks.characters());
    }

    /**
     * Brings saved characters back, before anyone has logged in.
     *
     * @throws SaveException after which this server is of no more use
     */
    public void restoreCharacters(String saved) throws SaveException {
        CharacterReader.read(saved, game.world()).forEach(loginChecks::addAccount);
    }

    /** Tells every player something, also those who enter later. */
    public void postNotice(String notice) {
        notices.post(notice);
        flushAll();
    }

    public void receive(
            InetSocketAddress from,
            ServerPort port,
            byte[] bytes,
            int offset,
            int length,
            long nowNanos) {
        runTasks(nowNanos - startNanos);
        var session = sessions.get(from);
        if (session != null) {
            session.connection().receive(port, bytes, offset, length, now());
            toFlush.add(session);
        } else if (port == ServerPort.FIRST
                && sessions.size() - MAX_REFUSALS < options.maxSessions()) {
            var login = ServerConnection.loginIn(bytes, offset, length);
            if (login != null) {
                open(from, login);
            }
        }
        flushAll();
    }

    /** Does all that is due by now. */
    public void advance(long nowNanos) {
        runTasks(nowNanos - startNanos);
        while (!byDeadline.isEmpty() && byDeadline.first().deadlineNanos() <= now()) {
            toFlush.add(byDeadline.removeFirst());
        }
        flushAll();
    }

    /** When to advance next; {@link Long#MAX_VALUE} if only a datagram can change anything. */
    public long nextDeadlineNanos() {
        long due = schedule.nextDueNanos();
        long connections =
                byDeadline.isEmpty() ? Long.MAX_VALUE : byDeadline.first().deadlineNanos();
        return due == Long.MAX_VALUE ? connections : Math.min(connections, startNanos + due);
    }

    /** Tells every client that the server is going down, as ACE does. */
    public void close(long nowNanos) {
        runTasks(nowNanos - startNanos);
        var open = List.copyOf(sessions.values());
        open.forEach(session ->
                session.terminate(new CharacterRefused(CharacterError.SERVER_CRASH_1), now()));
        open.forEach(loginChecks::release);
        flushAll();
    }

    private long now() {
        return startNanos + schedule.nowNanos();
    }

    private void open(InetSocketAddress from, LoginRequest login) {
        var offer =
                ServerConnection.offer(
                        (int) serial, FIRST_SECOND + schedule.nowNanos() / 1e9, keys);
        var session = new ServerSession(from, serial++, offer, transmitter, owner, now());
        sessions.put(from, session);
        toFlush.add(session);
        loginChecks.logIn(session, login, now());
    }

    private void runTasks(long untilNanos) {
        do {
            endBatches();
        } while (schedule.runNext(untilNanos));
    }

    private void endBatches() {
        while (!batching.isEmpty()) {
            var session = batching.remove();
            session.endBatch();
            toFlush.add(session);
        }
    }

    /**
     * Sends all that is ready. A flush may time a session out, which makes messages for the others.
     */
    private void flushAll() {
        runTasks(schedule.nowNanos());
        while (!toFlush.isEmpty()) {
            var session = toFlush.removeFirst();
            byDeadline.remove(session);
            session.connection().flush(now());
            if (session.connection().state() != ConnectionState.CLOSED) {
                session.noteDeadline();
                byDeadline.add(session);
            }
            endBatches();
        }
    }

    /** Takes what the sessions report to the part that deals with it. */
    private final class SessionEvents implements ServerSession.Owner {
        @Override
        public void connected(ServerSession session) {
            loginChecks.greet(session);
        }

        @Override
        public void received(ServerSession session, ClientMessage message) {
            var account = session.account();
            var player = session.player();
            if (account == null || session.isLoggingOff()) {
                return;
            }
            if (player != null && message instanceof LogOff) {
                lobby.logOff(session, player, loginChecks.population());
            } else if (player != null) {
                game.handle(player, message);
            } else if (message instanceof DatInterrogationResponse response) {
                loginChecks.checkDats(session, response, now());
            } else {
                lobby.handle(session, account, message);
            }
            endBatches();
        }

        @Override
        public void hasOutput(ServerSession session) {
            batching.add(session);
        }

        @Override
        public void closed(ServerSession session) {
            sessions.remove(session.address());
            loginChecks.release(session);
        }
    }
}
