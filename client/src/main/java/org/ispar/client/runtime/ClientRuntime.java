package org.ispar.client.runtime;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;
import org.ispar.client.bot.LiveBot;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.client.home.UserFolders;
import org.ispar.client.loop.Loop;
import org.ispar.client.loop.SocketLoop;
import org.ispar.client.movement.SliceQueue;
import org.ispar.client.session.Session;
import org.ispar.core.files.FileFailures;
import org.ispar.core.mapping.ContentMap;
import org.ispar.dat.container.DatException;
import org.ispar.world.runtime.EntitySetup;
import org.jspecify.annotations.Nullable;

/** Makes bots, and holds what they share. */
public final class ClientRuntime implements AutoCloseable {
    /** The first account of the practice world that is not given a name. */
    public static final String PRACTICE_ACCOUNT = "traveller";

    /** With the transport's wait for a silent port, this keeps a failed login short. */
    private static final int NAME_SERVICE_SECONDS = 8;

    /** Made on first use, and never closed: its threads are daemons. */
    private static final class Shared {
        static final ClientRuntime RUNTIME =
                start(
                        UserFolders.ofThisUser(),
                        warning ->
                                System.getLogger(ClientRuntime.class.getName())
                                        .log(Level.WARNING, warning));

        static {
            // A plugin that logs in by itself comes here, past its host's own runtime.
            if (System.LoggerFinder.getLoggerFinder() instanceof PasswordHider log) {
                RUNTIME.tellPasswordsTo(log);
            }
        }
    }

    private final Loop loop;
    private final PracticeSite practice;
    private final Consumer<String> warnings;
    private final Consumer<String> warningsFromLoop;
    private final Recordings recordings;
    private final SliceQueue searches;
    private final Map<Path, GameFiles> gameFiles;
    private final AtomicInteger practiceAccounts = new AtomicInteger();
    private volatile boolean keepsPast = true;
    private volatile PasswordHider passwords = _ -> {};
    private boolean soughtPracticeDats;
    private Optional<Path> practiceDats = Optional.empty();

    /** It closes the loop and the practice world with itself. */
    public ClientRuntime(Loop loop, PracticeSite practice, Consumer<String> warnings) {
        this(loop, practice, warnings, new ConcurrentHashMap<>());
    }

    /** The same, with the DAT folders that are open so far, which runtimes may share. */
    public ClientRuntime(
            Loop loop,
            PracticeSite practice,
            Consumer<String> warnings,
            ConcurrentMap<Path, GameFiles> gameFiles) {
        this.gameFiles = gameFiles;
        this.loop = loop;
        this.searches = new SliceQueue(loop.background());
        this.practice = practice;
        this.warnings = warnings;
        // Whoever shows a warning may block, and the loop must not.
        this.warningsFromLoop = warning -> loop.listeners().execute(() -> warnings.accept(warning));
        this.recordings = new Recordings(warningsFromLoop);
    }

    /** On real sockets and the real clock. */
    public static ClientRuntime start(UserFolders folders, Consumer<String> warnings) {
        return start(folders, null, warnings);
    }

    /** The same for a player, whose practice characters are kept from one run to the next. */
    public static ClientRuntime startForPlayer(UserFolders folders, Consumer<String> warnings) {
        return start(folders, folders.settings().resolve("practice"), warnings);
    }

    private static ClientRuntime start(
            UserFolders folders, @Nullable Path saves, Consumer<String> warnings) {
        var loop = SocketLoop.start();
        return new ClientRuntime(
                loop, new EmbeddedPractice(folders.cache(), saves, loop.background()), warnings);
    }

    /** The one that a bot's own program gets. */
    public static ClientRuntime shared() {
        return Shared.RUNTIME;
    }

    /**
     * Spares the bots that are opened from now on their history and flight recorder, for a host
     * that reads neither.
     */
    public void keepNoPast() {
        keepsPast = false;
    }

    /** Has each password for a real server told before it is used, for a host that keeps a log. */
    public void tellPasswordsTo(PasswordHider passwords) {
        this.passwords = passwords;
    }

    /** A bot that has logged in. */
    public Bot connect(ConnectOptions options) {
        var bot = open(options, _ -> {});
        bot.connectOrClose();
        return bot;
    }

    /**
     * A bot that has yet to log in. The progress is that of building the practice world's DATs, the
     * first time.
     */
    public LiveBot open(ConnectOptions options, DoubleConsumer progress) {
        return open(options, progress, UnaryOperator.identity());
    }

    /** The same, for a host that attaches ports of its own to the entities. */
    public LiveBot open(
            ConnectOptions options, DoubleConsumer progress, UnaryOperator<EntitySetup> attach) {
        var files = prepare(options, progress);
        try {
            var session =
                    new Session(
                            loop,
                            login(options, files),
                            options,
                            new LiveWorldSource(
                                    loop, files, contentOf(options), attach, keepsPast));
            if (!keepsPast) {
                session.flightRecorder().switchOff();
            }
            var recording = recordingOf(options);
            if (recording.isPresent()) {
                recordings.join(session, recording.get());
            }
            return new LiveBot(
                    session,
                    files,
                    searches,
                    () -> recording.ifPresent(file -> recordings.leave(session, file)));
        } catch (IOException e) {
            throw new ConnectionException(Reason.LOCAL_FAILURE, String.valueOf(e.getMessage()));
        }
    }

    /**
     * Keeps these options' recording, if they have one, open for bots that come and go, until the
     * result is run.
     */
    public Runnable holdRecording(ConnectOptions options) {
        var recording = recordingOf(options);
        var holder = new Object();
        try {
            if (recording.isPresent()) {
                var _ = recordings.hold(holder, recording.get());
            }
        } catch (IOException e) {
            throw new ConnectionException(Reason.LOCAL_FAILURE, String.valueOf(e.getMessage()));
        }
        return () -> recording.ifPresent(file -> recordings.leave(holder, file));
    }

    /** Sets aside the practice characters that are kept. Close the bots that play them first. */
    public void startPracticeOver() throws IOException {
        practice.startOver();
    }

    /** Close the bots first, or their servers won't hear of it. */
    @Override
    public void close() {
        practice.close();
        loop.close();
    }

    /**
     * Starts and opens what bots with these options share, unless that has been done. Gives their
     * DATs, if any.
     */
    public @Nullable GameFiles prepare(ConnectOptions options, DoubleConsumer progress) {
        boolean isPractice = options.server().isEmpty();
        if (isPractice) {
            var _ = practice.address(); // It starts while the files are opened.
        } else {
            passwords.hide(options.password());
        }
        var folder =
                options.dats().or(() -> isPractice ? practiceDats(progress) : Optional.empty());
        try {
            return folder.map(path ->
                            gameFiles.computeIfAbsent(
                                    path.toAbsolutePath().normalize(),
                                    _ -> GameFiles.open(path, warningsFromLoop)))
                    .orElse(null);
        } catch (DatException e) {
            throw new ConnectionException(Reason.LOCAL_FAILURE, String.valueOf(e.getMessage()));
        }
    }

    /** Their folder, built if need be; empty, after a warning, if they can't be written. */
    public synchronized Optional<Path> practiceDats(DoubleConsumer progress) {
        if (!soughtPracticeDats) {
            soughtPracticeDats = true;
            try {
                practiceDats = practice.dats(progress);
            } catch (IOException e) {
                warnings.accept(
                        "can't write the practice world's DAT files ("
                                + FileFailures.reason(e)
                                + "), so there is no ground to walk on. Set ISPAR_HOME to a folder that can be written.");
            }
        }
        return practiceDats;
    }

    private static Optional<Path> recordingOf(ConnectOptions options) {
        return options.recording().map(Path::toAbsolutePath).map(Path::normalize);
    }

    /** Only the practice world says what its class ids stand for. */
    private Supplier<ContentMap> contentOf(ConnectOptions options) {
        return options.server().isEmpty() ? practice::content : () -> ContentMap.EMPTY;
    }

    private Login login(ConnectOptions options, @Nullable GameFiles files) {
        var server = options.server().map(ServerAddress::parse);
        return new Login(
                options.server().orElse("the practice world"),
                () -> server.isPresent() ? resolve(server.get()) : practice.address(),
                options.account().orElseGet(this::newPracticeAccount),
                options.password(),
                files == null ? GameFiles.FINAL_RETAIL : files.iterations(),
                files != null);
    }

    private String newPracticeAccount() {
        int number = practiceAccounts.incrementAndGet();
        return number == 1 ? PRACTICE_ACCOUNT : PRACTICE_ACCOUNT + number;
    }

    private CompletableFuture<InetSocketAddress> resolve(ServerAddress server) {
        // Not on a background thread: a slow name service would hold up every session's landblocks.
        return CompletableFuture.supplyAsync(server::resolve, loop.listeners())
                .orTimeout(NAME_SERVICE_SECONDS, TimeUnit.SECONDS)
                .exceptionally(_ -> {
                    throw server.unresolved();
                });
    }
}
