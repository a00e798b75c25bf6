package org.ispar.testkit.stepped;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import org.ispar.client.loop.Alarm;
import org.ispar.client.loop.Alarms;
import org.ispar.client.loop.Link;
import org.ispar.client.loop.Loop;

/**
 * A loop with no thread: whoever waits does the work, and the clock jumps to the next thing that is
 * due.
 */
public final class SteppedLoop implements Loop {
    private static final Instant ORIGIN = Instant.parse("2026-01-01T00:00:00Z");

    /** The other end of the loop's links, which has deadlines of its own. */
    public interface Network {
        Link open(InetSocketAddress server, Link.Receiver receiver);

        /** Does all that is due by now. */
        void advance(long nowNanos);

        long nextDeadlineNanos();
    }

    private final Network network;
    private final Alarms alarms = new Alarms();
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private volatile long nowNanos;

    public SteppedLoop(Network network) {
        this.network = network;
    }

    /** Lets time pass. */
    public synchronized void advance(Duration time) {
        long untilNanos = nowNanos + time.toNanos();
        while (step(untilNanos)) {
            // Each step does the work.
        }
        nowNanos = Math.max(nowNanos, untilNanos);
        network.advance(nowNanos);
    }

    @Override
    public void await(CompletableFuture<?> outcome) throws InterruptedException {
        while (!outcome.isDone()) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            if (!step(Alarm.NEVER - 1) && !outcome.isDone()) {
                throw new IllegalStateException(
                        "waiting for something that nothing in the practice world will ever bring about");
            }
        }
    }

    @Override
    public long nowNanos() {
        return nowNanos;
    }

    @Override
    public Instant instantOf(long nanos) {
        return ORIGIN.plusNanos(nanos);
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
    }

    @Override
    public Alarm alarm(Runnable task) {
        return alarms.create(task);
    }

    @Override
    public Link open(InetSocketAddress server, Link.Receiver receiver) {
        return network.open(server, receiver);
    }

    @Override
    public Executor background() {
        return this;
    }

    /** A listener runs between turns, so one that waits for an action steps the clock itself. */
    @Override
    public Executor listeners() {
        return this;
    }

    @Override
    public void close() {
        tasks.clear();
    }

    /** Does the next thing, unless it lies beyond some time. */
    private synchronized boolean step(long untilNanos) {
        var task = tasks.poll();
        if (task != null) {
            task.run();
            return true;
        }
        long dueNanos = Math.min(alarms.nextDeadlineNanos(), network.nextDeadlineNanos());
        if (dueNanos > untilNanos) {
            return false;
        }
        nowNanos = Math.max(nowNanos, dueNanos);
        network.advance(nowNanos);
        alarms.ring(nowNanos);
        return true;
    }
}
