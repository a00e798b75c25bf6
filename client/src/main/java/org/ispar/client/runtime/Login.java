package org.ispar.client.runtime;

import java.net.InetSocketAddress;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.ispar.client.session.Target;
import org.ispar.protocol.message.patch.DatInterrogationResponse;

/** A session's target, as its options name it. */
record Login(
        String server,
        Supplier<CompletableFuture<InetSocketAddress>> locator,
        String account,
        String password,
        DatInterrogationResponse iterations,
        boolean hasDats)
        implements Target {
    @Override
    public CompletableFuture<InetSocketAddress> locate() {
        return locator.get();
    }

    @Override
    public String toString() {
        return server;
    }
}
