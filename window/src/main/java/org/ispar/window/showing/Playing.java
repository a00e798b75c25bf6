package org.ispar.window.showing;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.ispar.client.ConnectOptions;
import org.ispar.client.bot.LiveBot;
import org.ispar.client.home.UserFolders;
import org.ispar.commands.builtin.BuiltIns;
import org.ispar.commands.hosting.PluginLibrary;
import org.ispar.commands.hosting.Plugins;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.news.News;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.dat.Dats;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.history.History;
import org.jspecify.annotations.Nullable;

/** A live session. */
public final class Playing implements Showing {
    private final LiveBot bot;
    private final ConnectOptions options;
    private final Dats dats;
    private final Interpreter interpreter;
    private final List<Consumer<News>> newsListeners = new CopyOnWriteArrayList<>();
    private volatile @Nullable Plugins plugins;

    Playing(LiveBot bot, ConnectOptions options, Dats dats) {
        this.bot = bot;
        this.options = options;
        this.dats = dats;
        this.interpreter = new Interpreter(bot, BuiltIns.topics());
    }

    public LiveBot bot() {
        return bot;
    }

    public ConnectOptions options() {
        return options;
    }

    /** Running a line blocks, so do that in the background. */
    public Interpreter interpreter() {
        return interpreter;
    }

    /** Empty until a character has entered the world. */
    public Optional<Plugins> plugins() {
        return Optional.ofNullable(plugins);
    }

    /** Hears what plugins print, on their threads. */
    public void onPluginNews(Consumer<News> listener) {
        newsListeners.add(listener);
    }

    @Override
    public Dats dats() {
        return dats;
    }

    @Override
    public WorldSnapshot world() {
        return bot.world();
    }

    @Override
    public History history() {
        return bot.history();
    }

    @Override
    public void listen(Consumer<Event> listener) {
        var _ = bot.on(Event.class, listener::accept);
    }

    @Override
    public void select(ObjectGuid guid) {
        var session = bot.session();
        session.execute(() -> session.model().select(guid));
    }

    synchronized void startPlugins(UserFolders folders, Consumer<String> warnings) {
        if (plugins == null) {
            var host =
                    new Plugins.Host(
                            interpreter,
                            folders.settings().resolve("characters"),
                            options.server().orElse("practice"),
                            news -> newsListeners.forEach(listener -> listener.accept(news)),
                            warnings);
            var started =
                    Plugins.start(
                            PluginLibrary.in(folders.settings().resolve("plugins"), warnings),
                            host);
            bot.beforeClosing(started::close);
            plugins = started;
        }
    }
}
