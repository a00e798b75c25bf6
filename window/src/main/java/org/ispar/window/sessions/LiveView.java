package org.ispar.window.sessions;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.ispar.client.Action;
import org.ispar.client.ConnectOptions;
import org.ispar.client.bot.LiveBot;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.commands.builtin.BuiltIns;
import org.ispar.commands.find.InventoryKeeper;
import org.ispar.commands.hosting.InstalledPlugins;
import org.ispar.commands.hosting.Plugins;
import org.ispar.commands.hunting.HuntCommands;
import org.ispar.commands.hunting.HuntControl;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.news.News;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.CharacterOption;
import org.ispar.dat.Dats;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.collision.CollisionCache;
import org.ispar.world.history.History;
import org.jspecify.annotations.Nullable;

/** A live session. */
public final class LiveView implements ShownWorld {
    private static final long CLOCK_CHECK_NANOS = 1_000_000_000;
    private static final long SELECTING_MILLIS = 250;

    private final LiveBot bot;
    private final ConnectOptions options;
    private final GameFiles files;
    private final SceneBinding.WorldPorts worldPorts;
    private final Interpreter interpreter;
    private final HuntControl hunting;
    private final List<Consumer<News>> newsListeners = new CopyOnWriteArrayList<>();
    private volatile @Nullable Plugins plugins;
    private volatile CompletableFuture<Boolean> selecting = CompletableFuture.completedFuture(true);

    /** The game's clock less the loop's. */
    private volatile double clockOffset = Double.NaN;

    private long clockCheckedNanos;
    private boolean isClosing;

    LiveView(
            LiveBot bot,
            ConnectOptions options,
            GameFiles files,
            SceneBinding.WorldPorts worldPorts,
            InventoryKeeper inventories) {
        this.worldPorts = worldPorts;
        this.bot = bot;
        this.options = options;
        this.files = files;
        this.interpreter = new Interpreter(bot, BuiltIns.topics(inventories));
        this.hunting = HuntCommands.addTo(interpreter, options, this::tell);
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

    public HuntControl hunting() {
        return hunting;
    }

    /** Hears what plugins and the hunter print, on their threads. */
    public void onNews(Consumer<News> listener) {
        newsListeners.add(listener);
    }

    @Override
    public Dats dats() {
        return files.dats();
    }

    @Override
    public CollisionCache geometry() {
        return files.geometry();
    }

    @Override
    public double gameSeconds() {
        if (world().isInWorld()
                && world().player().option(CharacterOption.ALWAYS_DAYLIGHT_OUTDOORS)) {
            // With no clock, the sky is noon's.
            return Double.NaN;
        }
        var session = bot.session();
        long now = session.loop().nowNanos();
        if (Double.isNaN(clockOffset) || now - clockCheckedNanos > CLOCK_CHECK_NANOS) {
            clockCheckedNanos = now;
            session.loop()
                    .execute(() ->
                            clockOffset =
                                    session.serverSeconds() == 0
                                            ? clockOffset
                                            : session.serverSeconds() - session.nowNanos() / 1e9);
        }
        return clockOffset + now / 1e9;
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
    public void listen(Set<Class<? extends Event>> kinds, Consumer<Event> listener) {
        var _ = bot.on(kinds, listener::accept);
    }

    @Override
    public void select(ObjectGuid guid) {
        var _ = world().object(guid).<Action<?>>map(bot::select).orElseGet(bot::deselect);
        selecting = CompletableFuture.supplyAsync(() -> true, bot.session().loop());
    }

    /**
     * The world with the last {@link #select} in it, for a key that acts on the selection. That
     * takes one turn of the loop at most, and no word from the server.
     */
    public WorldSnapshot worldOnceSelected() {
        if (!selecting.isDone()) {
            selecting.completeOnTimeout(false, SELECTING_MILLIS, TimeUnit.MILLISECONDS).join();
        }
        return world();
    }

    /** Makes its entities those that are drawn. */
    void takeStage() {
        worldPorts.show();
    }

    synchronized void startPlugins(InstalledPlugins installed) {
        if (plugins == null && !isClosing) {
            plugins = installed.start(interpreter, options, this::tell);
        }
    }

    /** It waits for plugins that are still starting. */
    synchronized void stopPlugins() {
        isClosing = true;
        plugins().ifPresent(Plugins::close);
    }

    private void tell(News news) {
        newsListeners.forEach(listener -> listener.accept(news));
    }
}
