package org.ispar.world.model;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.ActionMessage;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.world.Event;
import org.ispar.world.events.outbox.PendingEvents;
import org.ispar.world.history.History;
import org.ispar.world.history.log.HistoryLog;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.selection.SelectionSubject;
import org.ispar.world.retelling.Retelling;
import org.ispar.world.runtime.LiveEntities;
import org.ispar.world.turn.ChangeContext;
import org.jspecify.annotations.Nullable;

/**
 * One session's world. It depends only on the messages and the times that it is given.
 *
 * <p>One thread at a time changes it, in turns: a turn applies one message whole, publishes a
 * snapshot, and then gives the listener that message's events. Whatever a listener or a port feeds
 * back waits in one queue until the turn has ended. {@link #snapshot} and {@link #history} are for
 * any thread.
 */
public final class World {
    /** Work fed back during one turn is a handful of items. Past this, feeding back fails. */
    public static final int MAX_QUEUED = 65_536;

    private static final System.Logger LOG = System.getLogger(World.class.getName());

    private final WorldSetup setup;
    private final PendingEvents events = new PendingEvents();
    private final Queue<Runnable> queue = new ArrayDeque<>();
    private final HistoryLog history;
    private final ChangeContext turn;
    private final Tables tables;
    private final Router router;
    private volatile Snapshot snapshot;
    private boolean isBusy;
    private long failures;

    /** An empty world, whose snapshots and history count time from {@code startNanos}. */
    public World(WorldSetup setup, long startNanos) {
        this.setup = setup;
        history =
                new HistoryLog(
                        setup.historyBytes(),
                        guid -> snapshot().object(guid).map(ClientObject::name));
        turn = new ChangeContext(startNanos, events, history);
        // Ports may feed work back as they are set up; it waits for the first turn.
        isBusy = true;
        tables = new Tables(turn, this::post, setup.entities());
        router = new Router(tables, turn, this::snapshot);
        tables.entities.advance(turn.nowNanos());
        snapshot = takeSnapshot();
        isBusy = false;
    }

    /** Sets who gets every event, on the world's thread. With null, no event is ever made. */
    public void listen(@Nullable Consumer<? super Event> listener) {
        events.listen(listener);
    }

    /** Advances to a time, then applies a message from the server. */
    public void apply(ServerMessage message, long nowNanos) {
        submit(nowNanos, message, () -> router.route(message));
    }

    /** Advances to a time, then follows a message that the client sent. */
    public void applyOwn(ClientMessage message, long nowNanos) {
        if (message instanceof ActionMessage envelope) {
            submit(nowNanos, envelope.action(), () -> tables.subjects.applyOwn(envelope.action()));
        } else {
            advance(nowNanos);
        }
    }

    /** Does what is due by a time. An earlier time than the last counts as the last. */
    public void advance(long nowNanos) {
        submit(nowNanos, null, () -> {});
    }

    /** When {@link #advance} next has anything to do; {@link Long#MAX_VALUE} in an idle world. */
    public long nextDeadlineNanos() {
        return tables.nextDeadlineNanos();
    }

    /** Runs work as a turn of its own: now, or after the current turn and all that waits. */
    public void post(Runnable work) {
        submit(turn.nowNanos(), null, work);
    }

    /** Selects a described object; any other guid clears the selection. */
    public void select(ObjectGuid guid) {
        post(() -> SelectionSubject.select(guid, tables.subjects));
    }

    /** Empties the world, as a log-off does. The history stays. */
    public void reset(long nowNanos) {
        submit(nowNanos, null, router::leave);
    }

    /** The world after the last whole turn. */
    public Snapshot snapshot() {
        return snapshot;
    }

    /** The world after the last whole turn, seen at a later time: what moves has moved on. */
    public Snapshot snapshotAt(long nowNanos) {
        return snapshot.at(nowNanos);
    }

    /** The world as it is, to be told as messages. For its own thread, between turns. */
    public Retelling retelling(long nowNanos) {
        return new Retelling(snapshot, Subjects.ALL, tables.entities.unheldSince(), nowNanos);
    }

    public History history() {
        return history;
    }

    /** The entity runtime, for work that is given to {@link #post}. */
    public LiveEntities entities() {
        return tables.entities;
    }

    /** How many turns have thrown. Each is a fault of ours, and was logged. */
    public long failures() {
        return failures;
    }

    private void submit(long nowNanos, @Nullable Object message, Runnable work) {
        if (isBusy) {
            if (queue.size() == MAX_QUEUED) {
                throw new IllegalStateException(
                        "over " + MAX_QUEUED + " messages were fed back to the world");
            }
            queue.add(() -> run(nowNanos, message, work));
            return;
        }
        isBusy = true;
        try {
            run(nowNanos, message, work);
            for (var next = queue.poll(); next != null; next = queue.poll()) {
                next.run();
            }
        } finally {
            isBusy = false;
        }
    }

    private void run(long nowNanos, @Nullable Object message, Runnable work) {
        turn.advanceTo(nowNanos);
        if (tables.nextDeadlineNanos() <= turn.nowNanos()) {
            takeTurn(null, tables::advance);
        } else {
            tables.entities.advance(turn.nowNanos());
        }
        takeTurn(message, work);
    }

    private void takeTurn(@Nullable Object message, Runnable work) {
        var before = snapshot;
        turn.begin(message);
        try {
            work.run();
        } catch (RuntimeException e) {
            failures++;
            LOG.log(
                    System.Logger.Level.ERROR,
                    "the world could not apply "
                            + (message == null
                                    ? "its own work"
                                    : message.getClass().getSimpleName()),
                    e);
            if (tables.undo(before)) {
                events.discard();
            }
        }
        tables.finishTurn();
        var after = takeSnapshot();
        snapshot = after;
        tables.subjects.compare(before, after);
        events.publish(after);
    }

    private Snapshot takeSnapshot() {
        return new Snapshot(
                tables.objects.index(),
                tables.entities.view(),
                tables.subjects.state(),
                setup.formulas(),
                turn.startNanos(),
                turn.nowNanos());
    }
}
