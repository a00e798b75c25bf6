package org.ispar.window.sessions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.ispar.client.ConnectOptions;
import org.ispar.client.home.UserFolders;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.fixtures.TestData;
import org.ispar.practice.host.LoopbackHost;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.protocol.transport.LinkConditions;
import org.ispar.window.entities.RenderPorts;
import org.ispar.window.panels.chat.ChatLog;
import org.ispar.world.runtime.EntitySetup;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The test's thread stands in for the render thread. */
class SessionsTest {
    private final BlockingQueue<Runnable> posted = new LinkedBlockingQueue<>();
    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private final Path dats = TestData.dat("client_portal.dat").getParent();
    @TempDir Path home;
    private LoopbackHost host;
    private ClientRuntime runtime;
    private Sessions sessions;
    private SceneBinding sceneBinding;
    private volatile SceneBinding.WorldPorts drawn;

    @BeforeEach
    void start() throws IOException {
        host =
                LoopbackHost.start(
                        WorldFile.builtIn(),
                        ServerOptions.DEFAULT.withAnyDats(),
                        0,
                        LinkConditions.PERFECT);
        var folders = UserFolders.under(home.toString());
        runtime = ClientRuntime.start(folders, warnings::add);
        sceneBinding =
                () ->
                        new SceneBinding.WorldPorts() {
                            @Override
                            public EntitySetup attach(EntitySetup setup) {
                                return new RenderPorts().attach(setup);
                            }

                            @Override
                            public void show() {
                                drawn = this;
                            }
                        };
        var settings = new SettingsFile(home.resolve("window.json"), warnings::add);
        sessions =
                new Sessions(
                        new Sessions.Dependencies(
                                runtime,
                                folders,
                                settings,
                                sceneBinding,
                                posted::add,
                                Thread::startVirtualThread,
                                warnings::add),
                        _ -> {});
    }

    @AfterEach
    void stop() {
        sessions.close();
        runtime.close();
        host.close();
    }

    @Test
    void theDatFolderIsAskedForOnceForEachServer() throws Exception {
        sessions.connect(options("one"));
        assertThat(sessions.phase()).isEqualTo(Phase.NEEDS_DATS);

        sessions.useDats(home);
        await(Phase.NEEDS_DATS);
        assertThat(sessions.problem().orElseThrow()).contains(home.toString());

        sessions.useDats(dats);
        await(Phase.CHOOSING);
        sessions.connect(options("two"));
        await(Phase.CHOOSING);
        assertThat(Files.readString(home.resolve("window.json"))).doesNotContain("secret");
    }

    @Test
    void theSessionGoesOnWhileTheWindowIsStalled() throws Exception {
        sessions.connect(options("one").withDats(dats));
        await(Phase.CHOOSING);
        sessions.enter("One");
        await(Phase.PLAYING);

        var bot = ((LiveView) sessions.shownWorld().orElseThrow()).bot();
        for (int i = 0; i < 3; i++) {
            assertThat(bot.reconnect().await().isInWorld()).isTrue();
        }
    }

    @Test
    void aCaptureCanBeWatchedAndRewound() throws Exception {
        sessions.begin(
                new StartMode.Watch(TestData.projectRoot().resolve("samples/town.pcap"), dats));
        await(Phase.WATCHING);
        var replay = (ReplayView) sessions.shownWorld().orElseThrow();
        var middle = replay.time().plus(replay.length().minus(replay.time()).dividedBy(2));

        replay.setSpeed(ReplayView.MAX_SPEED);
        await(replay::isPaused);
        assertThat(replay.time()).isEqualTo(replay.length());

        replay.seek(middle);
        await(() -> replay.world().time().equals(middle) && replay.world().isInWorld());
        assertThat(replay.world().objects()).isNotEmpty();

        replay.seek(Duration.ZERO);
        await(() -> replay.world().time().isZero());
        assertThat(replay.world().isInWorld()).isFalse();
    }

    @Test
    void seekingMovesTheChatWithTheScene() throws Exception {
        sessions.begin(
                new StartMode.Watch(TestData.projectRoot().resolve("samples/town.pcap"), dats));
        await(Phase.WATCHING);
        var replay = (ReplayView) sessions.shownWorld().orElseThrow();
        replay.setPaused(true);
        seek(replay, Duration.ZERO);
        var chat = new ChatLog();
        chat.follow(replay, LocalTime.MIDNIGHT, () -> {});

        seek(replay, replay.length());
        var all = lines(chat);
        assertThat(all).isNotEmpty();

        seek(replay, Duration.ZERO);
        assertThat(lines(chat)).isEmpty();

        seek(replay, replay.length());
        assertThat(lines(chat)).isEqualTo(all);
    }

    @Test
    void aFlashbackDrawsThePastWhileTheSessionGoesOnAndThenGivesTheSceneBack() throws Exception {
        sessions.connect(options("one").withDats(dats));
        await(Phase.CHOOSING);
        sessions.enter("One");
        await(Phase.PLAYING);
        var live = (LiveView) sessions.shownWorld().orElseThrow();
        var present = drawn;
        var flashback =
                new Flashback(
                        sceneBinding,
                        posted::add,
                        Thread::startVirtualThread,
                        warnings::add,
                        () -> {});
        flashback.follow(live);
        live.bot().say("earlier").await();

        var chat = new ChatLog();
        flashback.open(Duration.ZERO, past -> chat.follow(past, LocalTime.MIDNIGHT, () -> {}));
        live.bot().say("later").await();
        await(() -> lines(chat).toString().contains("earlier"));

        var past = flashback.replay().orElseThrow();
        assertThat(drawn).isNotSameAs(present);
        assertThat(past.world().player().name()).isEqualTo("One");
        seek(past, past.length());
        assertThat(lines(chat)).noneMatch(line -> line.contains("later"));
        past.seek(Duration.ZERO);
        assertThat(past.time()).isEqualTo(past.beginning());

        flashback.close();
        assertThat(drawn).isSameAs(present);
        assertThat(flashback.replay()).isEmpty();
        assertThat(live.bot().isConnected()).isTrue();
    }

    @Test
    void aCaptureIsKeptWhileItsDatsAreAskedFor() throws Exception {
        var capture = TestData.projectRoot().resolve("samples/town.pcap");
        sessions.begin(new StartMode.Watch(capture, null));
        sessions.useDats(home);
        await(Phase.NEEDS_DATS);
        assertThat(sessions.capture()).contains(capture);

        sessions.connect(options("one"));
        assertThat(sessions.capture()).isEmpty();
    }

    @Test
    void aFileThatIsNoCaptureIsNamed() throws Exception {
        sessions.begin(
                new StartMode.Watch(
                        Files.writeString(
                                home.resolve("notes.txt"), "These are not packets at all."),
                        dats));
        await(Phase.IDLE);

        assertThat(sessions.problem().orElseThrow()).contains("notes.txt");
    }

    private void seek(ReplayView replay, Duration time) throws InterruptedException {
        replay.seek(time);
        await(() -> replay.world().time().equals(time));
    }

    private static List<String> lines(ChatLog chat) {
        return chat.of(ChatLog.Tab.ALL).stream()
                .map(line -> line.time() + " " + line.text())
                .toList();
    }

    private ConnectOptions options(String account) {
        return ConnectOptions.server("127.0.0.1:" + host.address().getPort(), account, "secret");
    }

    private void await(Phase phase) throws InterruptedException {
        await(() -> sessions.phase() == phase);
    }

    private void await(BooleanSupplier condition) throws InterruptedException {
        for (int tries = 0; !condition.getAsBoolean(); tries++) {
            assertThat(tries).as("%s: %s", sessions.phase(), sessions.problem()).isLessThan(3000);
            Optional.ofNullable(posted.poll(10, TimeUnit.MILLISECONDS)).ifPresent(Runnable::run);
        }
    }
}
