package org.ispar.world.turn;

import java.util.function.Function;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.outbox.PendingEvents;
import org.ispar.world.history.log.Change;
import org.ispar.world.history.log.HistoryLog;
import org.jspecify.annotations.Nullable;

/**
 * The time and the cause of the current change, and the two ways to report it: events and history.
 */
public final class ChangeContext {
    private final long startNanos;
    private final PendingEvents events;
    private final HistoryLog history;
    private long nowNanos;
    private @Nullable Object message;

    public ChangeContext(long startNanos, PendingEvents events, HistoryLog history) {
        this.startNanos = startNanos;
        this.nowNanos = startNanos;
        this.events = events;
        this.history = history;
    }

    /** Time never runs backwards: an earlier time counts as the last. */
    public void advanceTo(long nanos) {
        nowNanos = Math.max(nowNanos, nanos);
    }

    /** Sets the current message, without its envelope; null when time or a port is the cause. */
    public void begin(@Nullable Object newMessage) {
        message = newMessage;
    }

    public @Nullable Object message() {
        return message;
    }

    public long startNanos() {
        return startNanos;
    }

    public long nowNanos() {
        return nowNanos;
    }

    public boolean hasListener() {
        return events.hasListener();
    }

    public void emit(Function<WorldSnapshot, ? extends Event> factory) {
        events.add(factory);
    }

    public boolean isRecorded() {
        return history.isOn();
    }

    /**
     * Records a change that deserves an entry of its own; those of the player's things last
     * longest.
     */
    public void record(ObjectGuid guid, Change change, boolean isOwn) {
        if (history.isOn()) {
            history.keep(nowNanos - startNanos, cause(), guid, change, isOwn);
        }
    }

    public void recordRoutine(ObjectGuid guid, Change change) {
        recordRoutine(guid, message, change);
    }

    /** For a message that waited, and so is not the current one. */
    public void recordRoutine(ObjectGuid guid, @Nullable Object cause, Change change) {
        if (history.isOn()) {
            history.keepRoutine(
                    nowNanos - startNanos, cause == null ? null : cause.getClass(), guid, change);
        }
    }

    public void recordIgnored(ObjectGuid guid, String why) {
        recordRoutine(guid, new Change.Ignored(why));
    }

    private @Nullable Class<?> cause() {
        return message == null ? null : message.getClass();
    }
}
