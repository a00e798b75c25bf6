package org.ispar.client.loop;

import java.util.ArrayList;
import java.util.TreeSet;

/** A loop's alarms, in order of deadline, so that an idle session costs nothing. For one thread. */
public final class Alarms {
    private final TreeSet<Entry> pending = new TreeSet<>();
    private long made;

    public Alarm create(Runnable task) {
        return new Entry(made++, task);
    }

    public long nextDeadlineNanos() {
        return pending.isEmpty() ? Alarm.NEVER : pending.first().deadlineNanos;
    }

    /** Rings each alarm that is due, once: one that sets itself for now waits for the next call. */
    public void ring(long nowNanos) {
        if (nextDeadlineNanos() > nowNanos) {
            return;
        }
        var due = new ArrayList<Entry>();
        for (var entry : pending) {
            if (entry.deadlineNanos > nowNanos) {
                break;
            }
            due.add(entry);
        }
        for (var entry : due) {
            // An earlier task may have moved it.
            if (entry.deadlineNanos <= nowNanos) {
                entry.cancel();
                entry.task.run();
            }
        }
    }

    private final class Entry implements Alarm, Comparable<Entry> {
        private final long order;
        private final Runnable task;
        private long deadlineNanos = NEVER;

        Entry(long order, Runnable task) {
            this.order = order;
            this.task = task;
        }

        @Override
        public void set(long deadlineNanos) {
            if (deadlineNanos != this.deadlineNanos) {
                pending.remove(this);
                this.deadlineNanos = deadlineNanos;
                if (deadlineNanos != NEVER) {
                    pending.add(this);
                }
            }
        }

        @Override
        public int compareTo(Entry other) {
            int byDeadline = Long.compare(deadlineNanos, other.deadlineNanos);
            return byDeadline != 0 ? byDeadline : Long.compare(order, other.order);
        }
    }
}
