package org.ispar.client.runtime;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.DoubleConsumer;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;
import org.ispar.practice.assets.PracticeDats;
import org.ispar.practice.host.LoopbackHost;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.protocol.transport.LinkConditions;
import org.jspecify.annotations.Nullable;

/**
 * The practice server inside this process, on free loopback ports. It starts when first asked for.
 */
final class EmbeddedPractice implements PracticeSite {
    private static final int ANY_PORT = 0;

    private final Path cache;
    private final Executor background;
    private @Nullable CompletableFuture<LoopbackHost> host;

    EmbeddedPractice(Path cache, Executor background) {
        this.cache = cache;
        this.background = background;
    }

    @Override
    public synchronized CompletableFuture<InetSocketAddress> address() {
        if (host == null) {
            host = CompletableFuture.supplyAsync(EmbeddedPractice::start, background);
        }
        return host.thenApply(LoopbackHost::address);
    }

    @Override
    public Optional<Path> dats(DoubleConsumer progress) throws IOException {
        return Optional.of(PracticeDats.ensureBuilt(cache, progress));
    }

    @Override
    public synchronized void close() {
        if (host != null) {
            var _ = host.thenAccept(LoopbackHost::close);
        }
    }

    private static LoopbackHost start() {
        try {
            return LoopbackHost.start(
                    WorldFile.builtIn(), ServerOptions.DEFAULT, ANY_PORT, LinkConditions.PERFECT);
        } catch (IOException e) {
            throw new ConnectionException(
                    Reason.LOCAL_FAILURE, "can't start the practice world: " + e.getMessage());
        }
    }
}
