package org.ispar.window.sessions;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.ispar.client.Action;
import org.ispar.client.ConnectOptions;
import org.ispar.client.ConnectionException;
import org.ispar.client.Disconnected;
import org.ispar.client.action.Task;
import org.ispar.client.home.UserFolders;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.commands.find.InventoryKeeper;
import org.ispar.commands.find.ItemOwner;
import org.ispar.commands.find.SavedInventories;
import org.ispar.commands.hosting.InstalledPlugins;
import org.ispar.commands.settings.Profiles;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.core.files.FileFailures;
import org.ispar.dat.Dats;
import org.ispar.dat.container.DatException;
import org.ispar.dat.terrain.Landscape;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.EnteredWorld;
import org.jspecify.annotations.Nullable;

/**
 * Opens and closes what the window shows, one thing at a time. It is for the render thread, and
 * blocks only to close.
 */
public final class Sessions implements AutoCloseable {
    /** What the built-in world calls itself. */
    public static final String PRACTICE_SERVER_NAME = "Practice";

    /**
     * What it works with.
     *
     * @param render runs work on the render thread
     * @param background runs work that blocks
     */
    public record Dependencies(
            ClientRuntime runtime,
            UserFolders folders,
            SettingsFile settings,
            SceneBinding sceneBinding,
            Executor render,
            Executor background,
            Consumer<String> warnings) {}

    private final Dependencies dependencies;
    private final RememberedDats remembered;
    private final InstalledPlugins plugins;
    private final Consumer<@Nullable ShownWorld> onShow;
    private Phase phase = Phase.IDLE;
    private @Nullable String problem;
    private @Nullable StartMode start;
    private @Nullable ShownWorld shownWorld;
    private volatile double progress;

    /** The command line's. Its recording and reconnection hold for every login of this window. */
    private @Nullable ConnectOptions commandLine;

    /** Keeps the recording open between logins, since none may reopen a file that exists. */
    private @Nullable Runnable releaseRecording;

    /** Done once all that was shown before has ended, so that its account is free again. */
    private CompletableFuture<?> ended = CompletableFuture.completedFuture(true);

    /** Counts the starts, so that a late answer to an abandoned one is known. */
    private int attempt;

    public Sessions(Dependencies dependencies, Consumer<@Nullable ShownWorld> onShow) {
        this.dependencies = dependencies;
        this.remembered = new RememberedDats(dependencies.settings());
        this.plugins =
                new InstalledPlugins(dependencies.folders().settings(), dependencies.warnings());
        this.onShow = onShow;
    }

    public Phase phase() {
        if (shownWorld instanceof LiveView playing
                && (phase == Phase.PLAYING || phase == Phase.LOST)
                && playing.bot().isConnected()) {
            return playing.world().isInWorld() ? Phase.PLAYING : Phase.CHOOSING;
        }
        return phase == Phase.PLAYING ? Phase.LOST : phase;
    }

    /** Why the last step failed, in words for the player. */
    public Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    /** From 0 to 1, while the practice world is built. */
    public double progress() {
        return progress;
    }

    public Optional<ShownWorld> shownWorld() {
        return Optional.ofNullable(shownWorld);
    }

    public UserFolders folders() {
        return dependencies.folders();
    }

    /** Reads the saved profiles, which blocks. Any thread may call it. */
    public Profiles profiles() {
        return new Profiles(folders().settings(), dependencies.warnings());
    }

    /** Those that have worked before, for any server or for captures. */
    public List<String> knownDatFolders() {
        return remembered.all();
    }

    /** The options that were last given. */
    public Optional<ConnectOptions> options() {
        return switch (start) {
            case StartMode.Connect(var options) -> Optional.of(options);
            case StartMode.Ask(var options) -> Optional.of(options);
            case null, default -> Optional.empty();
        };
    }

    /**
     * Ends what is shown, and logs in. A named character, or the only one in the practice world, is
     * entered at once.
     */
    public void connect(ConnectOptions options) {
        begin(new StartMode.Connect(withCommandLine(options)));
    }

    /** Sets the practice characters aside, and enters that world as a new one. */
    public void startPracticeOver() {
        var options = withCommandLine(ConnectOptions.practice());
        begin(new StartMode.Ask(options));
        open(() -> {
            try {
                dependencies.runtime().startPracticeOver();
            } catch (IOException e) {
                throw new IOException("can't start over: " + FileFailures.reason(e), e);
            }
            return play(options);
        });
    }

    /** Ends what is shown, and starts something else. */
    public void begin(StartMode next) {
        leave();
        start = next;
        commandLine = commandLine == null ? options().orElse(null) : commandLine;
        switch (next) {
            case StartMode.Ask _ -> {}
            case StartMode.Connect(var options) when options.server().isEmpty() ->
                    open(() -> play(options));
            case StartMode.Connect(var options) -> withDats(options.dats().orElse(null));
            case StartMode.Watch(var capture, var dats) when dats == null -> findDatsFor(capture);
            case StartMode.Watch watch -> withDats(watch.dats());
        }
    }

    /** Answers {@link Phase#NEEDS_DATS}. A folder that works is remembered for the server. */
    public void useDats(Path folder) {
        var asked = start;
        var login = options();
        open(() -> {
            var dats = Dats.open(folder).requireWorld();
            var _ = new Landscape(dats).region(); // Nothing can be drawn without it.
            remembered.remember(login, folder);
            return switch (asked) {
                case StartMode.Connect(var options) -> play(options.withDats(folder));
                case StartMode.Watch watch -> watch(watch.capture(), dats);
                case null, default -> throw new IllegalStateException("nothing asked for DATs");
            };
        });
    }

    /** The capture that was last asked for, unless something else has been since. */
    public Optional<Path> capture() {
        return start instanceof StartMode.Watch watch
                ? Optional.of(watch.capture())
                : Optional.empty();
    }

    /** Answers {@link Phase#NEEDS_DATS} for a capture. The choice is not remembered. */
    public void usePracticeDats() {
        capture()
                .ifPresent(capture ->
                        open(() ->
                                watch(
                                        capture,
                                        dependencies
                                                .runtime()
                                                .practiceDats(done -> progress = done)
                                                .map(Dats::open)
                                                .orElseThrow(() ->
                                                        new IOException(
                                                                "the practice world's DAT files can't be written. Set ISPAR_HOME to a folder that can be.")))));
    }

    /** Answers {@link Phase#CHOOSING}. */
    public void enter(String character) {
        if (shownWorld instanceof LiveView playing) {
            follow(playing, playing.bot().enter(character));
        }
    }

    /** Answers {@link Phase#LOST}. */
    public void reconnect() {
        if (shownWorld instanceof LiveView playing) {
            follow(playing, playing.bot().reconnect());
        }
    }

    /** Ends what is shown or under way, for the start screen. */
    public void leave() {
        var left = shownWorld;
        attempt++;
        set(Phase.IDLE, null);
        if (left != null) {
            shownWorld = null;
            onShow.accept(null);
            endLater(left);
        }
    }

    /** Logs off, and waits for that. */
    @Override
    public void close() {
        attempt++;
        if (shownWorld != null) {
            end(shownWorld);
            shownWorld = null;
        }
        ended.join();
        synchronized (this) {
            Optional.ofNullable(releaseRecording).ifPresent(Runnable::run);
        }
    }

    private ConnectOptions withCommandLine(ConnectOptions chosen) {
        var given = Optional.ofNullable(commandLine);
        var options =
                given.flatMap(ConnectOptions::recording).map(chosen::withRecording).orElse(chosen);
        return given.filter(ConnectOptions::reconnects).isPresent()
                ? options.withReconnection()
                : options;
    }

    private void findDatsFor(Path capture) {
        inBackground(
                () -> {
                    try {
                        return PracticeCaptures.isOne(capture);
                    } catch (IOException e) {
                        throw unplayable(capture, e);
                    }
                },
                (mine, isOfPractice) -> {
                    if (mine == attempt && isOfPractice) {
                        usePracticeDats();
                    } else if (mine == attempt) {
                        withDats(null);
                    }
                });
    }

    private synchronized void holdRecording(ConnectOptions options) {
        if (releaseRecording == null && options.recording().isPresent()) {
            releaseRecording = dependencies.runtime().holdRecording(options);
        }
    }

    private void withDats(@Nullable Path given) {
        Optional.ofNullable(given)
                .or(() -> remembered.folderFor(options()))
                .ifPresentOrElse(this::useDats, () -> set(Phase.NEEDS_DATS, null));
    }

    private LiveView play(ConnectOptions given) {
        // Each login would otherwise get a new practice account, and so a new character.
        var options =
                given.account().isPresent()
                        ? given
                        : given.withAccount(ClientRuntime.PRACTICE_ACCOUNT);
        holdRecording(options);
        var worldPorts = dependencies.sceneBinding().newPorts();
        boolean entersAtOnce = options.character().isPresent();
        var bot =
                dependencies
                        .runtime()
                        .open(
                                entersAtOnce ? options : options.withoutEntering(),
                                done -> progress = done,
                                worldPorts::attach);
        var files = bot.files();
        if (files.isEmpty()) {
            bot.close();
            throw new ConnectionException(
                    ConnectionException.Reason.LOCAL_FAILURE,
                    "there are no DAT files to draw from. Set ISPAR_HOME to a folder that can be written.");
        }
        var inventories =
                new InventoryKeeper(
                        bot,
                        // The console's practice character has the same name, but starts fresh.
                        InventoryKeeper.serverOf(options).orElse(ItemOwner.WINDOW_PRACTICE),
                        new SavedInventories(dependencies.folders().settings()),
                        dependencies.warnings());
        var playing = new LiveView(bot, options, files.get(), worldPorts, inventories);
        bot.beforeClosing(playing::stopPlugins);
        bot.beforeClosing(inventories.start());
        return playing;
    }

    private ReplayView watch(Path capture, Dats dats) throws IOException {
        try {
            return new ReplayView(
                    capture,
                    dats,
                    new ReplayRunner(
                            capture, dats, dependencies.sceneBinding(), dependencies.warnings()),
                    dependencies.warnings());
        } catch (IOException e) {
            throw unplayable(capture, e);
        }
    }

    private static IOException unplayable(Path capture, IOException cause) {
        return new IOException(
                "can't play "
                        + capture
                        + ": "
                        + (cause instanceof NoSuchFileException
                                ? "there is no such file"
                                : cause.getMessage()),
                cause);
    }

    private void endLater(ShownWorld left) {
        ended =
                CompletableFuture.allOf(
                                ended,
                                CompletableFuture.runAsync(
                                        () -> end(left), dependencies.background()))
                        .exceptionally(_ -> null);
    }

    private void open(Callable<ShownWorld> opening) {
        inBackground(opening, this::opened);
    }

    /** The result comes on the render thread, with the number of its attempt. */
    private <T> void inBackground(Callable<T> work, BiConsumer<Integer, T> done) {
        int mine = ++attempt;
        var before = ended;
        progress = 0;
        set(Phase.OPENING, null);
        dependencies
                .background()
                .execute(() -> {
                    try {
                        before.join();
                        var result = work.call();
                        dependencies.render().execute(() -> done.accept(mine, result));
                    } catch (Exception e) {
                        answer(mine, () -> set(phaseAfter(e), reason(e)));
                    }
                });
    }

    private void opened(int mine, ShownWorld opened) {
        if (mine != attempt) {
            endLater(opened);
            return;
        }
        shownWorld = opened;
        onShow.accept(opened);
        switch (opened) {
            case ReplayView replay -> {
                set(Phase.WATCHING, null);
                replay.start();
            }
            case LiveView playing -> {
                playing.takeStage();
                var bot = playing.bot();
                var _ =
                        bot.on(
                                Disconnected.class,
                                lost -> answer(mine, () -> problem = lost.cause().getMessage()));
                var _ =
                        bot.on(
                                EnteredWorld.class,
                                _ -> {
                                    answer(mine, () -> problem = null);
                                    playing.startPlugins(plugins);
                                });
                follow(playing, bot.connect());
            }
        }
    }

    private void follow(LiveView playing, Action<WorldSnapshot> login) {
        int mine = attempt;
        boolean isFirst = phase == Phase.OPENING;
        set(Phase.CONNECTING, null);
        var _ =
                login.toFuture()
                        .whenComplete((_, failure) ->
                                answer(
                                        mine,
                                        () -> {
                                            if (failure != null
                                                    && isFirst
                                                    && !playing.bot().isConnected()) {
                                                leave();
                                                set(phaseAfter(failure), reason(failure));
                                            } else if (failure == null
                                                    && isFirst
                                                    && hasNoChoice(playing)) {
                                                enter(playing.bot().characters().getFirst());
                                            } else {
                                                set(
                                                        Phase.PLAYING,
                                                        failure == null ? null : reason(failure));
                                            }
                                        }));
    }

    private static boolean hasNoChoice(LiveView playing) {
        return playing.options().server().isEmpty()
                && !playing.world().isInWorld()
                && playing.bot().characters().size() == 1;
    }

    private void answer(int mine, Runnable work) {
        dependencies
                .render()
                .execute(() -> {
                    if (mine == attempt) {
                        work.run();
                    }
                });
    }

    private void set(Phase next, @Nullable String why) {
        phase = next;
        problem = why;
        if (why != null) {
            System.getLogger(Sessions.class.getName()).log(System.Logger.Level.DEBUG, why);
        }
    }

    /** A remembered folder that won't do is asked for again, or nothing could ever replace it. */
    private static Phase phaseAfter(Throwable failure) {
        return switch (Task.causeOf(failure)) {
            case DatException _ -> Phase.NEEDS_DATS;
            case ConnectionException refusal
                    when refusal.reason() == ConnectionException.Reason.WRONG_DATS ->
                    Phase.NEEDS_DATS;
            default -> Phase.IDLE;
        };
    }

    private static String reason(Throwable failure) {
        var cause = Task.causeOf(failure);
        return Objects.requireNonNullElse(cause.getMessage(), cause.toString());
    }

    private static void end(ShownWorld ended) {
        switch (ended) {
            case LiveView playing -> playing.bot().close();
            case ReplayView replay -> replay.close();
        }
    }
}
