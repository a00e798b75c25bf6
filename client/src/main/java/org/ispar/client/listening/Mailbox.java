package org.ispar.client.listening;

import java.lang.System.Logger.Level;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.ispar.client.Listener;
import org.ispar.world.Event;
import org.jspecify.annotations.Nullable;

/** The events that wait for one listener. It has a thread only while there are some. */
final class Mailbox<E extends Event> {
    /** How many events may wait before the oldest are dropped. */
    static final int BACKLOG = 4096;

    @FunctionalInterface
    private interface Delivery {
        void run() throws Exception;
    }

    private final List<Class<? extends E>> kinds;
    private final Predicate<? super E> filter;
    private final Listener<? super E> listener;
    private final Executor threads;
    private final Queue<E> waiting = new ArrayDeque<>();
    private CompletableFuture<Boolean> idle = CompletableFuture.completedFuture(true);
    private @Nullable Thread deliveringThread;
    private long missed;
    private boolean closed;

    Mailbox(
            Collection<Class<? extends E>> kinds,
            Predicate<? super E> filter,
            Listener<? super E> listener,
            Executor threads) {
        this.kinds = List.copyOf(kinds);
        this.filter = filter;
        this.listener = listener;
        this.threads = threads;
    }

    Listener<?> listener() {
        return listener;
    }

    List<Class<? extends E>> kinds() {
        return kinds;
    }

    void offer(Event event) {
        for (var kind : kinds) {
            if (kind.isInstance(event)) {
                E wanted = kind.cast(event);
                if (filter.test(wanted) && enqueue(wanted)) {
                    threads.execute(this::deliverAll);
                }
                return;
            }
        }
    }

    synchronized CompletableFuture<Boolean> drained() {
        return Thread.currentThread().equals(deliveringThread)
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
                delivery.run();
            } catch (Throwable failure) {
                // Errors too: a failed assertion must not silence the listener.
                System.getLogger(Listener.class.getName())
                        .log(Level.WARNING, "a listener for " + kindNames() + " failed", failure);
            }
        }
    }

    private String kindNames() {
        return kinds.stream().map(Class::getSimpleName).sorted().collect(Collectors.joining(", "));
    }

    private synchronized @Nullable Delivery next() {
        deliveringThread = Thread.currentThread();
        if (missed > 0) {
            long count = missed;
            missed = 0;
            return () -> listener.onMissed(count);
        }
        var event = waiting.poll();
        if (event == null) {
            deliveringThread = null;
            idle.complete(true);
            return null;
        }
        return () -> listener.on(event);
    }
}
