package org.ispar.client.session;

import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.Action;
import org.ispar.client.ConnectOptions;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;
import org.ispar.client.Disconnected;
import org.ispar.client.Reconnected;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Task;
import org.ispar.protocol.transport.ServerKind;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * When a session logs in and out: the first time, again on request, again by itself, and for the
 * last time.
 */
public final class Logins {
    /** How long leaving waits for the server to confirm the log-off. */
    public static final Duration CLOSING_PATIENCE = Duration.ofSeconds(10);

    private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(30);

    /**
     * After a crash, ACE keeps the character for its 60 s timeout and then takes a while to save
     * it.
     */
    private static final Duration IN_USE_PATIENCE = Duration.ofSeconds(90);

    private static final Duration OUTAGE_PATIENCE = Duration.ofHours(1);
    private static final Duration QUEUED_SPEECH_TIMEOUT = Duration.ofSeconds(2);

    /** ACE counts an account as in use for two seconds after its client has disconnected. */
    private static final Duration ACCOUNT_RELEASE = Duration.ofMillis(2200);

    /**
     * GDLE of 2019 drops a client without a word when another logs in with its account. Two that
     * reconnect would take turns for ever, so there only so many short connections are replaced.
     */
    private static final int RETURNS_TO_OLD_GDLE = 2;

    /** Well over such a turn, which is two timeouts and a login. */
    private static final Duration SHORT_CONNECTION = Duration.ofMinutes(10);

    /** What waiting may cure. A server that is starting up may say that it is full. */
    private static final Set<Reason> PASSING =
            Set.of(
                    Reason.LOST,
                    Reason.NO_ANSWER,
                    Reason.UNKNOWN_HOST,
                    Reason.IN_USE,
                    Reason.SERVER_FULL);

    private record DisconnectedEvent(
            WorldSnapshot world, ConnectionException cause, boolean willReconnect)
            implements Disconnected {}

    /** How long a close waits for the answer to a login that is under way. */
    private static final Duration FIRST_ANSWER_PATIENCE = Duration.ofSeconds(1);

    private record ReconnectedEvent(WorldSnapshot world) implements Reconnected {}

    /** With {@code staysAtList}, the connection is kept if the character is not on the list. */
    private record Attempts(
            Set<Reason> retried,
            long deadlineNanos,
            boolean enters,
            @Nullable String character,
            boolean staysAtList) {}

    private final Session session;
    private final ConnectOptions options;
    private final LoginFailures refusals;
    private long establishedNanos;
    private int quickLosses;
    private boolean established;
    private boolean closing;

    Logins(Session session, ConnectOptions options, LoginFailures refusals) {
        this.session = session;
        this.options = options;
        this.refusals = refusals;
    }

    /** The first login. */
    public Action<WorldSnapshot> connect() {
        return session.tasks()
                .submit(
                        Lane.ACCOUNT,
                        task ->
                                logIn(
                                        task,
                                        options.reconnects() ? Set.of(Reason.IN_USE) : Set.of(),
                                        IN_USE_PATIENCE,
                                        false));
    }

    public Action<WorldSnapshot> reconnect() {
        return session.tasks()
                .submit(
                        Lane.ACCOUNT,
                        task ->
                                leaveAndOutwait(task, () -> quickLosses = 0)
                                        .thenCompose(_ ->
                                                logIn(
                                                        task,
                                                        Set.of(Reason.IN_USE),
                                                        IN_USE_PATIENCE,
                                                        true)));
    }

    /**
     * Enters from the list of characters. A session that reconnects waits out "still in the world".
     */
    public CompletableFuture<WorldSnapshot> enter(Task task, String character) {
        return enter(task, character, task.nowNanos() + IN_USE_PATIENCE.toNanos());
    }

    private CompletableFuture<WorldSnapshot> enter(
            Task task, String character, long deadlineNanos) {
        return session.lobby()
                .enter(task, character)
                .exceptionallyCompose(failure -> {
                    boolean isStillInWorld =
                            Task.causeOf(failure) instanceof ConnectionException cause
                                    && cause.reason() == Reason.IN_USE;
                    return isStillInWorld && options.reconnects() && task.nowNanos() < deadlineNanos
                            ? task.pause(FIRST_PAUSE)
                                    .thenCompose(_ -> enter(task, character, deadlineNanos))
                            : CompletableFuture.failedFuture(failure);
                });
    }

    /** Ends every action, logs off, and disconnects for good. */
    public Action<WorldSnapshot> close() {
        session.execute(() -> {
            // A second call waits behind the first, and finds nothing left to do.
            if (!closing) {
                closing = true;
                abortLogins();
            }
        });
        return session.tasks().submit(Lane.ACCOUNT, this::leaveForGood);
    }

    /**
     * A server that has had the login holds the account, and can be told to let go only once it has
     * answered.
     */
    private void abortLogins() {
        if (session.awaitsFirstAnswer()) {
            session.alarm(() -> session.drop(LoginFailures.closed()))
                    .set(session.nowNanos() + FIRST_ANSWER_PATIENCE.toNanos());
        } else {
            session.tasks().failAll(lane -> lane == Lane.ACCOUNT, LoginFailures::closed);
        }
    }

    private CompletableFuture<WorldSnapshot> leaveForGood(Task task) {
        established = false;
        disconnectIfCancelled(task);
        // A bot's last words are seldom waited for.
        return task.adopt(session.tasks().whenEnded(Lane.TALK).thenApply(_ -> task.world()))
                .applyToEither(task.pause(QUEUED_SPEECH_TIMEOUT), world -> world)
                .thenCompose(
                        _ -> leaveAndOutwait(task, () -> session.giveUp(LoginFailures.closed())));
    }

    /**
     * Waits until the server has let go of the account, so that the next login is not refused, even
     * that of another process. A server that logs off at once has no such delay, so the wait is
     * never longer than the log-off was.
     */
    private CompletableFuture<WorldSnapshot> leaveAndOutwait(Task task, Runnable disconnected) {
        long startNanos = task.nowNanos();
        boolean wasPlaying = task.world().isInWorld();
        return leave(task)
                .thenCompose(_ -> {
                    disconnected.run();
                    long waitNanos =
                            Math.min(task.nowNanos() - startNanos, ACCOUNT_RELEASE.toNanos());
                    return wasPlaying ? task.pause(Duration.ofNanos(waitNanos)) : task.done();
                });
    }

    /** The connection has ended. */
    void dropped(ConnectionException seen) {
        if (!established) {
            return;
        }
        established = false;
        var cause = isTakingTurns(seen) ? refusals.probablyDisplaced() : seen;
        boolean returns = options.reconnects() && !closing && PASSING.contains(cause.reason());
        session.listeners().accept(new DisconnectedEvent(session.world(), cause, returns));
        if (returns) {
            var _ = session.tasks().submit(Lane.ACCOUNT, this::comeBack);
        } else {
            session.giveUp(cause);
        }
    }

    /** Counts a lost connection, and says whether another client seems to be the cause. */
    private boolean isTakingTurns(ConnectionException cause) {
        if (!options.reconnects()
                || cause.reason() != Reason.LOST
                || session.lobby().serverKind() != ServerKind.OLD_GDLE) {
            return false;
        }
        boolean wasShort = session.nowNanos() - establishedNanos < SHORT_CONNECTION.toNanos();
        quickLosses = wasShort ? quickLosses + 1 : 1;
        return quickLosses > RETURNS_TO_OLD_GDLE;
    }

    private CompletableFuture<WorldSnapshot> comeBack(Task task) {
        return task.pause(FIRST_PAUSE)
                .thenCompose(_ -> logIn(task, PASSING, OUTAGE_PATIENCE, false))
                .whenComplete((world, failure) -> {
                    if (failure == null) {
                        session.listeners().accept(new ReconnectedEvent(world));
                    } else if (Task.causeOf(failure) instanceof ConnectionException cause) {
                        session.listeners()
                                .accept(new DisconnectedEvent(session.world(), cause, false));
                    }
                });
    }

    /**
     * Logging in or off that is cancelled half-way leaves no connection behind, and nobody waiting
     * for one.
     */
    private void disconnectIfCancelled(Task task) {
        task.onEnd(() -> {
            if (!established) {
                session.drop(LoginFailures.closed());
                if (!session.isOver()) {
                    session.giveUp(LoginFailures.closed());
                }
            }
        });
    }

    private CompletableFuture<WorldSnapshot> leave(Task task) {
        established = false;
        disconnectIfCancelled(task);

        return session.lobby()
                .logOff(task)
                .exceptionally(_ -> task.world())
                .applyToEither(
                        outOfPatience(task),
                        world -> {
                            if (task.world().isInWorld()) {
                                warn(
                                        "the server did not confirm the log-off, so the character may stay in the world for a minute.");
                            }
                            session.drop(LoginFailures.closed());
                            return task.world();
                        });
    }

    /**
     * Ends when the log-off has taken too long, which is later if the server has announced a delay.
     */
    private CompletableFuture<WorldSnapshot> outOfPatience(Task task) {
        return task.within(CLOSING_PATIENCE, session.lobby()::isLogOffDelayed)
                .thenCompose(isDelayed -> {
                    if (!isDelayed) {
                        return task.done();
                    }
                    warn(
                            "the server delays the log-off of a player killer who has just fought. Waiting for it, usually 26 s.");
                    return task.pause(Lobby.PLAYER_KILLER_DELAY);
                });
    }

    private static void warn(String message) {
        System.getLogger(Logins.class.getName()).log(Level.WARNING, message);
    }

    private CompletableFuture<WorldSnapshot> logIn(
            Task task, Set<Reason> retried, Duration patience, boolean staysAtList) {
        if (closing) {
            throw LoginFailures.closed();
        }
        var last = session.lobby().lastPlayed();
        var character = last == null ? options.character().orElse(null) : last;
        session.resume();
        disconnectIfCancelled(task);
        return attempt(
                task,
                new Attempts(
                        retried,
                        task.nowNanos() + patience.toNanos(),
                        options.entersWorld() || last != null,
                        character,
                        staysAtList),
                FIRST_PAUSE);
    }

    private void establish(Task task) {
        established = true;
        establishedNanos = task.nowNanos();
    }

    private CompletableFuture<WorldSnapshot> attempt(Task task, Attempts attempts, Duration pause) {
        var lobby = session.lobby();
        return lobby.logIn(task)
                .thenCompose(_ -> {
                    if (closing) {
                        throw LoginFailures.closed();
                    }
                    return attempts.enters()
                            ? lobby.enter(task, attempts.character())
                            : task.done();
                })
                .thenApply(world -> {
                    establish(task);
                    return world;
                })
                .exceptionallyCompose(failure -> {
                    if (!(Task.causeOf(failure) instanceof ConnectionException cause)) {
                        return CompletableFuture.failedFuture(failure);
                    }
                    if (cause.reason() == Reason.UNKNOWN_CHARACTER && attempts.staysAtList()) {
                        establish(task);
                        throw cause;
                    }
                    session.drop(cause);
                    if (closing
                            || !attempts.retried().contains(cause.reason())
                            || task.nowNanos() > attempts.deadlineNanos()) {
                        session.giveUp(cause);
                        throw cause;
                    }
                    var longer =
                            pause.multipliedBy(2).compareTo(LONGEST_PAUSE) < 0
                                    ? pause.multipliedBy(2)
                                    : LONGEST_PAUSE;
                    return task.pause(pause).thenCompose(_ -> attempt(task, attempts, longer));
                });
    }
}
