package org.ispar.client.loop;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.net.InetSocketAddress;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.time.Instant;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** The real loop: one daemon thread and one selector, however many sessions there are. */
public final class SocketLoop implements Loop {
    /** A flood of calls from bots leaves time for the sockets after so many. */
    private static final int TASKS_A_TURN = 1024;

    private static final int BACKGROUND_THREADS = 2;

    private final long originNanos = System.nanoTime();
    private final Instant origin = Instant.now();
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final Alarms alarms = new Alarms();
    private final SocketLink.Buffers buffers = new SocketLink.Buffers();
    private final ExecutorService background =
            Executors.newFixedThreadPool(
                    BACKGROUND_THREADS,
                    Thread.ofPlatform().name("ispar-background-", 1).daemon().factory());
    private final Selector selector;
    private volatile boolean closed;

    private SocketLoop(Selector selector) {
        this.selector = selector;
    }

    public static SocketLoop start() {
        try {
            var loop = new SocketLoop(Selector.open());
            Thread.ofPlatform()
                    .name("ispar-loop")
                    .daemon()
                    .inheritInheritableThreadLocals(false)
                    .start(loop::run);
            return loop;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public long nowNanos() {
        return System.nanoTime() - originNanos;
    }

    @Override
    public Instant instantOf(long nanos) {
        return origin.plusNanos(nanos);
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
        selector.wakeup();
    }

    @Override
    public Alarm alarm(Runnable task) {
        return alarms.create(task);
    }

    @Override
    public Link open(InetSocketAddress server, Link.Receiver receiver) throws IOException {
        return SocketLink.open(selector, buffers, server, receiver);
    }

    @Override
    public Executor background() {
        return background;
    }

    @Override
    public Executor listeners() {
        return task -> Thread.ofVirtual().name("ispar-listener").start(task);
    }

    @Override
    public void await(CompletableFuture<?> outcome) throws InterruptedException {
        try {
            outcome.get();
        } catch (ExecutionException | CancellationException _) {
            // The caller reads the outcome for itself.
        }
    }

    @Override
    public void close() {
        closed = true;
        selector.wakeup();
    }

    private void run() {
        while (!closed) {
            try {
                turn();
            } catch (Throwable e) {
                // Sessions guard their own work, so this is a fault of ours; the others must go on.
                System.getLogger(SocketLoop.class.getName())
                        .log(Level.ERROR, "a turn of the loop failed", e);
            }
        }
        background.shutdown();
        try (selector) {
            for (var key : List.copyOf(selector.keys())) {
                key.channel().close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void turn() throws IOException {
        long waitNanos = tasks.isEmpty() ? alarms.nextDeadlineNanos() - nowNanos() : 0;
        if (waitNanos <= 0) {
            selector.selectNow(SocketLoop::read);
        } else {
            selector.select(SocketLoop::read, TimeUnit.NANOSECONDS.toMillis(waitNanos) + 1);
        }
        for (int left = TASKS_A_TURN; left > 0 && !tasks.isEmpty(); left--) {
            tasks.remove().run();
        }
        alarms.ring(nowNanos());
    }

    private static void read(SelectionKey key) {
        ((SocketLink) key.attachment()).takeTurn();
    }
}
