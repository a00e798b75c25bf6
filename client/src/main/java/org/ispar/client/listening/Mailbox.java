package org.ispar.client.listening;

import java.lang.System.Logger.Level;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import org.ispar.client.Listener;
import org.ispar.world.Event;
import org.jspecify.annotations.Nullable;

/** The events that wait for one listener. It has a thread only while there are some. */
final class Mailbox<E extends Event> {
    /** How many events may wait before the oldest are dropped. */
    static final int BACKLOG = 4096;

    @FunctionalInterface
    private interface Delivery {
        void make() throws Exception;
    }

    private final Class<E> kind;
    private final Predicate<? super E> filter;
    private final Listener<? super E> listener;
    private final Executor threads;
    private final Queue<E> waiting = new ArrayDeque<>();
    private CompletableFuture<Boolean> idle = CompletableFuture.completedFuture(true);
    private @Nullable Thread courier;
    private long missed;
    private boolean closed;

    Mailbox(
            Class<E> kind,
            Predicate<? super E> filter,
            Listener<? super E> listener,
            Executor threads) {
        this.kind = kind;
        this.filter = filter;
        this.listener = listener;
        this.threads = threads;
    }

    Listener<?> listener() {
        return listener;
    }

    Class<E> kind() {
        return kind;
    }

    void offer(Event event) {
        if (kind.isInstance(event) && filter.test(kind.cast(event)) && enqueue(kind.cast(event))) {
            threads.execute(this::deliverAll);
        }
    }

    synchronized CompletableFuture<Boolean> drained() {
        return Thread.currentThread().equals(courier)
                ? CompletableFuture.completedFuture(true)
                : idle;
    }

    synchronized void close() {
        closed = true;
        missed = 0;
        waiting.clear();
    }

    /** Returns whether a thread has to be started. */
    private synchronized boolean enqueue(E event) {
        if (closed) {
            return false;
        }
        if (waiting.size() == BACKLOG) {
            waiting.remove();
            missed++;
        }
        waiting.add(event);
        if (!idle.isDone()) {
            return false;
        }
        idle = new CompletableFuture<>();
        return true;
    }

    private void deliverAll() {
        for (var delivery = next(); delivery != null; delivery = next()) {
            try {
                delivery.make();
            } catch (Throwable failure) {
                // An Error too: a failed assertion or a missing class must not silence the
                // listener.
                System.getLogger(Listener.class.getName())
                        .log(
                                Level.WARNING,
                                "a listener for " + kind.getSimpleName() + " failed",
                                failure);
            }
        }
    }

    private synchronized @Nullable Delivery next() {
        courier = Thread.currentThread();
        if (missed > 0) {
            long count = missed;
            missed = 0;
            return () -> listener.onMissed(count);
        }
        var event = waiting.poll();
        if (event == null) {
            courier = null;
            idle.complete(true);
            return null;
        }
        return () -> listener.on(event);
    }
}
