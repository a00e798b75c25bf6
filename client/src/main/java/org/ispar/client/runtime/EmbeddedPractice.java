package org.ispar.client.runtime;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.DoubleConsumer;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;
import org.ispar.core.mapping.ContentMap;
import org.ispar.core.service.PracticeProvider;
import org.ispar.core.service.PracticeProvider.RunningServer;
import org.jspecify.annotations.Nullable;

/**
 * The practice server inside this process, on free loopback ports. It starts when first asked for.
 */
final class EmbeddedPractice implements PracticeSite {
    private static final String MISSING =
            "no server is named, and the practice world is not installed. Put org.ispar:practice on the"
                    + " class path or module path, or name a server with ConnectOptions.server.";

    private final Path cache;
    private final @Nullable Path saves;
    private final Executor background;
    private volatile ContentMap content = ContentMap.EMPTY;
    private @Nullable CompletableFuture<RunningServer> server;

    /** With no folder for saves, every character is new. */
    EmbeddedPractice(Path cache, @Nullable Path saves, Executor background) {
        this.saves = saves;
        this.cache = cache;
        this.background = background;
    }

    @Override
    public synchronized CompletableFuture<InetSocketAddress> address() {
        if (server == null) {
            var provider = provider();
            server = CompletableFuture.supplyAsync(() -> start(provider), background);
        }
        return server.thenApply(RunningServer::address);
    }

    @Override
    public ContentMap content() {
        return content;
    }

    @Override
    public Optional<Path> dats(DoubleConsumer progress) throws IOException {
        return Optional.of(provider().dats(cache, progress));
    }

    @Override
    public synchronized void startOver() throws IOException {
        close();
        server = null;
        if (saves != null) {
            provider().startOver(saves);
        }
    }

    @Override
    public synchronized void close() {
        if (server != null) {
            var closed = server.thenAccept(RunningServer::close);
            if (saves != null) {
                // Its last save must be made before the process ends.
                closed.exceptionally(_ -> null).join();
            }
        }
    }

    private static PracticeProvider provider() {
        // Not the thread's class loader, which may be a plugin's or a build tool's.
        return ServiceLoader.load(PracticeProvider.class, EmbeddedPractice.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new ConnectionException(Reason.LOCAL_FAILURE, MISSING));
    }

    private RunningServer start(PracticeProvider provider) {
        try {
            var started = saves == null ? provider.start() : provider.resume(saves);
            content = started.content();
            return started;
        } catch (IOException e) {
            throw new ConnectionException(
                    Reason.LOCAL_FAILURE, "can't start the practice world: " + e.getMessage());
        }
    }
}
