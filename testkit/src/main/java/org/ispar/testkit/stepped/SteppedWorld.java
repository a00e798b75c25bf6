package org.ispar.testkit.stepped;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.DoubleConsumer;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.client.home.UserFolders;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.client.runtime.PracticeSite;
import org.ispar.core.mapping.ContentMap;
import org.ispar.practice.assets.PracticeDats;
import org.ispar.practice.content.WorldDefinition;
import org.ispar.practice.control.WorldControl;
import org.ispar.practice.server.ServerOptions;

/** The server, network and clock behind a test's world, for Ispar's own tests. */
public record SteppedWorld(PracticeNetwork network, SteppedLoop loop, ClientRuntime runtime) {
    public static SteppedWorld of(WorldDefinition world, ServerOptions options, boolean withDats) {
        return of(world, options, withDats, new ConcurrentHashMap<>());
    }

    /** Worlds that share their files map them, and read the village's shapes, only once. */
    public static SteppedWorld of(
            WorldDefinition world,
            ServerOptions options,
            boolean withDats,
            ConcurrentMap<Path, GameFiles> files) {
        var network = new PracticeNetwork(world, options);
        var loop = new SteppedLoop(network);
        return new SteppedWorld(
                network,
                loop,
                new ClientRuntime(
                        loop,
                        new Site(world.entries(), withDats),
                        warning ->
                                System.getLogger(SteppedWorld.class.getName())
                                        .log(System.Logger.Level.WARNING, warning),
                        files));
    }

    public WorldControl control() {
        return network.server().control();
    }

    private record Site(ContentMap content, boolean withDats) implements PracticeSite {
        @Override
        public CompletableFuture<InetSocketAddress> address() {
            return CompletableFuture.completedFuture(PracticeNetwork.SERVER);
        }

        @Override
        public Optional<Path> dats(DoubleConsumer progress) throws IOException {
            return withDats
                    ? Optional.of(
                            PracticeDats.ensureBuilt(UserFolders.ofThisUser().cache(), progress))
                    : Optional.empty();
        }

        @Override
        public void close() {}
    }
}
