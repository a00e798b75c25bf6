package org.ispar.cli.connect;

import org.ispar.cli.io.Progress;
import org.ispar.cli.io.Streams;
import org.ispar.client.ConnectOptions;
import org.ispar.client.bot.LiveBot;
import org.ispar.client.home.UserFolders;
import org.ispar.client.runtime.ClientRuntime;

/** A runtime for one run of the command, which shows progress and warnings on its streams. */
public final class Connector implements AutoCloseable {
    private final Streams streams;
    private final UserFolders folders;
    private final ClientRuntime runtime;

    public Connector(Streams streams) {
        this.streams = streams;
        this.folders =
                streams.variable("ISPAR_HOME")
                        .map(UserFolders::under)
                        .orElseGet(UserFolders::ofThisUser);
        this.runtime = ClientRuntime.start(folders, streams::warn);
    }

    public UserFolders folders() {
        return folders;
    }

    /** A bot that has yet to log in. */
    public LiveBot open(ConnectOptions options) {
        try (var progress = new Progress(streams, "Building the practice world")) {
            return runtime.open(options, progress::update);
        }
    }

    @Override
    public void close() {
        runtime.close();
    }
}
