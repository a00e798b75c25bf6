package org.ispar.client.session;

import java.net.InetSocketAddress;
import java.util.concurrent.CompletableFuture;
import org.ispar.protocol.message.patch.DatInterrogationResponse;

/** Whom a session logs in to, and as whom. Its {@code toString} names the server for a person. */
public interface Target {
    /**
     * Finds the address, off the loop if that may block. It fails with a {@code
     * ConnectionException}.
     */
    CompletableFuture<InetSocketAddress> locate();

    String account();

    String password();

    /** The answer to the server's question about DAT files. */
    DatInterrogationResponse iterations();

    /** Whether that answer is about real files of the user's. */
    boolean hasDats();
}
