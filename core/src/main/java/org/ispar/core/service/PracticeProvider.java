package org.ispar.core.service;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;
import org.ispar.core.mapping.ContentMap;

/**
 * Supplies the practice world to the client. It is here because neither of the two modules compiles
 * against the other.
 */
public interface PracticeProvider {
    /** Starts a server in this process, on free loopback ports. */
    RunningServer start() throws IOException;

    /**
     * The same, with the characters that are saved in a folder. It saves them there as they play.
     */
    RunningServer resume(Path folder) throws IOException;

    /** Sets aside the characters that are saved in a folder, which no server may be using. */
    void startOver(Path folder) throws IOException;

    /**
     * The folder of the world's DAT files, which are built under a cache folder if need be.
     *
     * @param progress gets the share of that work that is done, from 0 to 1
     */
    Path dats(Path cache, DoubleConsumer progress) throws IOException;

    /** A server that runs until it is closed. */
    interface RunningServer extends AutoCloseable {
        /** The address that a client is given. */
        InetSocketAddress address();

        /** The content that its world's class ids stand for. */
        ContentMap content();

        @Override
        void close();
    }
}
