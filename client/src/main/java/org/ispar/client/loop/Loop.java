package org.ispar.client.loop;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** One thread that many sessions take turns on. Nothing that runs on it may block. */
public interface Loop extends Executor, AutoCloseable {
    /** A steady clock. */
    long nowNanos();

    /** The date at a reading of {@link #nowNanos}. */
    Instant instantOf(long nanos);

    /** Runs a task on the loop, after those given before. Any thread may call it. */
    @Override
    void execute(Runnable task);

    /** An alarm that rings on the loop. Only the loop may set it. */
    Alarm alarm(Runnable task);

    /** Opens a socket to the server with this first port. Only the loop may call it. */
    Link open(InetSocketAddress server, Link.Receiver receiver) throws IOException;

    /** For work that is slow or may touch a disk. */
    Executor background();

    /** For users' code, which may block for as long as it likes. */
    Executor listeners();

    /** Blocks the caller, who is not the loop, until an outcome is done in any way. */
    void await(CompletableFuture<?> outcome) throws InterruptedException;

    /** Stops, and closes any socket that is still open. Close the sessions first. */
    @Override
    void close();
}
