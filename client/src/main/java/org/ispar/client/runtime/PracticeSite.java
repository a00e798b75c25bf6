package org.ispar.client.runtime;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleConsumer;

/** The world that a bot gets when it names no server. */
public interface PracticeSite extends AutoCloseable {
    /** Starts the server if need be, without blocking. */
    CompletableFuture<InetSocketAddress> address();

    /** The folder of its DAT files, which may have to be built first; empty to play without. */
    Optional<Path> dats(DoubleConsumer progress) throws IOException;

    @Override
    void close();
}
