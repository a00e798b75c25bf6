package org.ispar.client.runtime;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleConsumer;
import org.ispar.core.mapping.ContentMap;

/** The world that a bot gets when it names no server. */
public interface PracticeSite extends AutoCloseable {
    /** Starts the server if need be, without blocking. */
    CompletableFuture<InetSocketAddress> address();

    /**
     * The content that its class ids stand for; empty until the server has started. It doesn't
     * block.
     */
    ContentMap content();

    /** The folder of its DAT files, which may have to be built first; empty to play without. */
    Optional<Path> dats(DoubleConsumer progress) throws IOException;

    /** Forgets the characters that it has saved, if it saves any. Nobody may be playing. */
    default void startOver() throws IOException {}

    @Override
    void close();
}
