package org.ispar.practice.truth;

import java.time.Duration;
import java.util.PriorityQueue;

/**
 * The server's time, and what is to happen later. There is no tick: an idle world costs nothing.
 */
public final class Schedule {
    private record Task(long dueNanos, long order, Runnable work) implements Comparable<Task> {
        @Override
        public int compareTo(Task other) {
            return dueNanos == other.dueNanos
                    ? Long.compare(order, other.order)
                    : Long.signum(dueNanos - other.dueNanos);
        }
    }

    private final PriorityQueue<Task> tasks = new PriorityQueue<>();
    private long elapsedNanos;
    private long count;

    /** Time since the server began. */
    public long nowNanos() {
        return elapsedNanos;
    }

    public void after(Duration delay, Runnable work) {
        tasks.add(new Task(elapsedNanos + delay.toNanos(), count++, work));
    }

    /** {@link Long#MAX_VALUE} if nothing is waiting. */
    public long nextDueNanos() {
        var next = tasks.peek();
        return next == null ? Long.MAX_VALUE : next.dueNanos();
    }

    /** Runs the first task that is due by a time, at its own time; false if there was none. */
    public boolean runNext(long untilNanos) {
        if (nextDueNanos() > untilNanos) {
            elapsedNanos = Math.max(elapsedNanos, untilNanos);
            return false;
        }
        var task = tasks.remove();
        elapsedNanos = Math.max(elapsedNanos, task.dueNanos());
        task.work().run();
        return true;
    }
}
