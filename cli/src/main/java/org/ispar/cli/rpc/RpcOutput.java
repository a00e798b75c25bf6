package org.ispar.cli.rpc;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;
import org.ispar.cli.io.Streams;

/**
 * Writes messages whole and in order. A reader that stalls blocks only this one thread; those who
 * send bound what waits for it.
 */
final class RpcOutput implements AutoCloseable {
    private final Streams streams;
    private final CompletableFuture<Boolean> lost = new CompletableFuture<>();
    private final ExecutorService writer =
            Executors.newSingleThreadExecutor(
                    Thread.ofPlatform().name("ispar-rpc-output").daemon().factory());

    RpcOutput(Streams streams) {
        this.streams = streams;
    }

    /** Completes once it is written, or never can be. */
    CompletableFuture<?> send(Supplier<byte[]> message) {
        try {
            return CompletableFuture.runAsync(() -> write(message.get()), writer);
        } catch (RejectedExecutionException _) {
            return CompletableFuture.completedFuture(false);
        }
    }

    /** Completes when nobody reads any more. */
    CompletableFuture<?> whenLost() {
        return lost;
    }

    /** Waits until all is written. */
    @Override
    public void close() {
        writer.close();
    }

    private void write(byte[] message) {
        streams.out().writeBytes(message);
        streams.out().write('\n');
        // It flushes too.
        if (streams.out().checkError()) {
            lost.complete(true);
        }
    }
}
