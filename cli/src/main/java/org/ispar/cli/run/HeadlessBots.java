package org.ispar.cli.run;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import org.ispar.cli.connect.Connector;
import org.ispar.cli.io.OnInterrupt;
import org.ispar.cli.io.Streams;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.commands.builtin.BuiltIns;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.news.News;

/** The bots that one program connects. Each gets the user's plugins, and none is left logged in. */
public final class HeadlessBots implements AutoCloseable {
    private final Connector connector;
    private final Streams streams;
    private final Set<Bot> open = ConcurrentHashMap.newKeySet();

    public HeadlessBots(Connector connector, Streams streams) {
        this.connector = connector;
        this.streams = streams;
    }

    public Bot connect(ConnectOptions options) {
        var bot = connector.open(options);
        open.add(bot);
        bot.beforeClosing(() -> open.remove(bot));
        bot.connectOrClose();
        var inventories = connector.inventoryKeeper(bot, options);
        var interpreter = new Interpreter(bot, BuiltIns.topics(inventories));
        bot.beforeClosing(connector.startPlugins(interpreter, options, this::show)::close);
        bot.beforeClosing(inventories.start());
        return bot;
    }

    OnInterrupt closingOnInterrupt() {
        return new OnInterrupt(this::close);
    }

    /** All at once, since a real server takes seconds over each. */
    @Override
    public void close() {
        try (var closers = Executors.newVirtualThreadPerTaskExecutor()) {
            open.forEach(bot -> closers.execute(bot::close));
        }
    }

    private void show(News news) {
        news.text().forEach(line -> streams.err().println(line.text()));
    }
}
