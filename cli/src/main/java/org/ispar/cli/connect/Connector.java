package org.ispar.cli.connect;

import java.util.function.Consumer;
import org.ispar.cli.io.Progress;
import org.ispar.cli.io.Streams;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.client.bot.LiveBot;
import org.ispar.client.home.UserFolders;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.commands.find.InventoryKeeper;
import org.ispar.commands.find.SavedInventories;
import org.ispar.commands.hosting.InstalledPlugins;
import org.ispar.commands.hosting.Plugins;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.news.News;

/** A runtime for one run of the command, which shows progress and warnings on its streams. */
public final class Connector implements AutoCloseable {
    private final Streams streams;
    private final UserFolders folders;
    private final ClientRuntime runtime;
    private final InstalledPlugins plugins;

    public Connector(Streams streams) {
        this.streams = streams;
        this.folders = streams.folders();
        this.plugins = new InstalledPlugins(folders.settings(), streams::warn);
        this.runtime = ClientRuntime.start(folders, streams::warn);
        runtime.tellPasswordsTo(streams.log()::hide);
    }

    public ClientRuntime runtime() {
        return runtime;
    }

    /**
     * Opens the files that bots with these options will share, showing progress if they have to be
     * built.
     */
    public void prepare(ConnectOptions options) {
        try (var progress = new Progress(streams, "Building the practice world")) {
            var _ = runtime.prepare(options, progress::update);
        }
    }

    /** A bot that has yet to log in. */
    public LiveBot open(ConnectOptions options) {
        prepare(options);
        return runtime.open(options, _ -> {});
    }

    /**
     * Logs in a bot that was opened without entering, and enters if the account has a character.
     */
    public void enterIfAble(LiveBot bot, ConnectOptions options) {
        bot.connect().await();
        var character = options.character().or(() -> bot.characters().stream().findFirst());
        if (character.isPresent()) {
            bot.enter(character.get()).await();
        } else {
            streams.warn("the account has no character yet. Make one with create-character NAME.");
        }
    }

    /** What will save the inventories of a bot's characters, once it is started. */
    public InventoryKeeper inventoryKeeper(Bot bot, ConnectOptions options) {
        return new InventoryKeeper(
                bot,
                InventoryKeeper.serverOf(options).orElse("practice"),
                new SavedInventories(folders.settings()),
                streams::warn);
    }

    /** Starts the user's plugins on a bot that has logged in. */
    public Plugins startPlugins(
            Interpreter interpreter, ConnectOptions options, Consumer<News> news) {
        return plugins.start(interpreter, options, news);
    }

    @Override
    public void close() {
        runtime.close();
    }
}
