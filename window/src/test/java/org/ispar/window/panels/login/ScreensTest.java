package org.ispar.window.panels.login;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.ispar.client.ConnectOptions;
import org.ispar.client.home.UserFolders;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.commands.settings.Profiles;
import org.ispar.commands.settings.Profiles.Profile;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.fixtures.TestData;
import org.ispar.practice.assets.PracticeDats;
import org.ispar.practice.control.TrueObject;
import org.ispar.practice.host.LoopbackHost;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.protocol.transport.LinkConditions;
import org.ispar.window.panels.ViewSearch;
import org.ispar.window.sessions.Phase;
import org.ispar.window.sessions.ReplayView;
import org.ispar.window.sessions.StartMode;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways from the start screen into a world. */
class ScreensTest {
    private static final String DAT_FOLDER = "Folder of the DAT files";

    @TempDir private Path home;

    @AutoClose
    private final LoopbackHost server =
            LoopbackHost.start(
                    WorldFile.builtIn(), ServerOptions.DEFAULT, 0, LinkConditions.PERFECT);

    private final String address = "127.0.0.1:" + server.address().getPort();
    private final Path dats = PracticeDats.ensureBuilt(UserFolders.ofThisUser().cache(), _ -> {});

    ScreensTest() throws IOException {}

    @Test
    void thePracticeCharacterIsKeptForTheWindowAloneUntilThePlayerStartsOver() {
        try (var window = new ScreenDriver(home)) {
            window.pressEnter();
            window.await(Phase.PLAYING);
            var bot = window.bot();
            bot.drop(bot.world().objects(Filters.namedExactly("Ust")).getFirst()).await();
        }
        try (var runtime = ClientRuntime.start(ScreenDriver.foldersIn(home), Assertions::fail);
                var bot = runtime.open(ConnectOptions.practice(), _ -> {}, setup -> setup)) {
            assertThat(hasUst(bot.connect().await())).as("a bot starts fresh").isTrue();
        }
        try (var window = new ScreenDriver(home)) {
            window.press("Practice");
            window.await(Phase.PLAYING);
            assertThat(hasUst(window.bot().world())).isFalse();

            window.sessions.leave();
            window.press("Start over");
            window.press("Start as a newcomer");
            window.await(Phase.PLAYING);
            assertThat(hasUst(window.bot().world())).isTrue();
        }
        assertThat(home.resolve("practice/characters.toml.old"))
                .content()
                .contains("Traveller")
                .doesNotContain("# Ust");
    }

    @Test
    void aLoginThatWorksBecomesAProfileWithoutItsPassword() throws IOException {
        var before = new Profile("home", "127.0.0.1:9050", "aldric", "Aldric", null);
        profiles().save(before);
        try (var window = new ScreenDriver(home)) {
            window.awaitText("Aldric, aldric on 127.0.0.1:9050");
            window.press("Add a server");
            window.type("Optional", "home");
            logIn(window, "hunter2");
            window.enter(DAT_FOLDER, dats.toString());
            window.await(Phase.CHOOSING);
            window.press("Log out");
            window.awaitText("home 2");
        }

        assertThat(profiles().all())
                .containsExactly(
                        before, new Profile("home 2", address, "mira", null, dats.toString()));
        for (var file : List.of("profiles.json", "window.json")) {
            assertThat(Files.readString(home.resolve(file))).doesNotContain("hunter2");
        }
    }

    @Test
    void enterGoesOnAndEscapeGoesBackOnEachPage() {
        try (var window = new ScreenDriver(home)) {
            window.press("Add a server");
            logIn(window, "hunter2");
            window.await(Phase.NEEDS_DATS);
            window.type(DAT_FOLDER, dats.toString());
            window.pressEnter();
            window.await(Phase.CHOOSING);

            window.press("Delete…");
            window.pressEscape();
            window.awaitText("Your characters on");
            window.pressEscape();

            assertThat(window.sessions.phase()).isEqualTo(Phase.IDLE);
        }
    }

    @Test
    void aThingIsFoundWithNobodyLoggedIn() {
        try (var window = new ScreenDriver(home)) {
            window.pressEnter();
            window.await(Phase.PLAYING);
        }
        try (var window = new ScreenDriver(home)) {
            window.press("Find a thing");
            window.type("A name, a material, a spell...", "yew");
            window.awaitText("Yew Bow");
            assertThat(window.texts())
                    .anyMatch(text -> text.contains("Traveller"))
                    .noneMatch(text -> text.contains("Sword"));
        }
    }

    @Test
    void forgettingALoginTakesASecondPress() {
        profiles().save(new Profile("home", address, "mira", null, null));
        try (var window = new ScreenDriver(home)) {
            window.awaitText("home");
            window.press("Forget");
            assertThat(profiles().all()).hasSize(1);

            window.press("Sure?");
            window.await(() -> profiles().all().isEmpty());
        }
    }

    @Test
    void aFailedLoginLeavesTheRecordingToTheNextTry() throws IOException {
        var recording = home.resolve("mine.pcapng");
        var options = ConnectOptions.server(address, "mira", "hunter2").withDats(dats);
        try (var window = new ScreenDriver(home)) {
            window.sessions.connect(options);
            window.await(Phase.CHOOSING);
        }
        try (var window = new ScreenDriver(home)) {
            window.sessions.begin(
                    new StartMode.Connect(
                            ConnectOptions.server(address, "mira", "wrong")
                                    .withDats(dats)
                                    .withRecording(recording)));
            window.awaitText("Wrong password");
            assertThat(profiles().all()).isEmpty();

            window.enter("Password", "hunter2");
            window.await(Phase.CHOOSING);
            window.pressEnter();
            window.await(Phase.PLAYING);
        }

        try (var window = new ScreenDriver(home)) {
            window.press("Watch a capture");
            window.enter("A .pcap or .pcapng file", "\"" + recording + "\"");
            window.await(Phase.WATCHING);
            var replay = (ReplayView) window.sessions.shownWorld().orElseThrow();
            window.await(() ->
                    replay.world().isInWorld() && replay.world().player().name().equals("Mira"));
        }
    }

    @Test
    void aFolderThatTheServerRefusesIsAskedForAgain() {
        try (var window = new ScreenDriver(home)) {
            window.press("Add a server");
            logIn(window, "hunter2");
            window.enter(DAT_FOLDER, TestData.dat("").toString());
            window.awaitText("wants other DAT files");

            window.enter(DAT_FOLDER, dats.toString());
            window.await(Phase.CHOOSING);
        }
    }

    @Test
    void theCommunitysListIsFetchedOnlyWhenAsked() throws IOException {
        var requests = new AtomicInteger();
        var xml =
                "<ArrayOfServerItem><ServerItem><name>Keep</name><server_host>127.0.0.1</server_host><server_port>9050</server_port></ServerItem></ArrayOfServerItem>"
                        .getBytes(StandardCharsets.UTF_8);
        var web = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        web.createContext(
                "/",
                exchange -> {
                    try (exchange) {
                        requests.incrementAndGet();
                        exchange.sendResponseHeaders(200, xml.length);
                        exchange.getResponseBody().write(xml);
                    }
                });
        web.start();
        var list = "http://127.0.0.1:" + web.getAddress().getPort() + "/Servers.xml";
        new SettingsFile(home.resolve("window.json"), Assertions::fail)
                .update(values -> values.put("server-list", list));
        try {
            try (var window = new ScreenDriver(home)) {
                window.press("Community's list");
                window.awaitText(list);
            }
            assertThat(requests).hasValue(0);

            try (var window = new ScreenDriver(home)) {
                window.press("Community's list");
                window.press("Fetch the list");
                window.awaitText("Keep");
                window.press("Log in there");
                assertThat(ViewSearch.field(window.view(), "host:port").draft().text())
                        .isEqualTo("127.0.0.1:9050");
            }
            assertThat(requests).hasValue(1);
        } finally {
            web.stop(0);
        }
    }

    /** It fails if the practice DATs are renumbered: the sample must then be recorded again. */
    @Test
    void theSampleNeedsNoFolderAndItsThingsHaveThePracticeWorldsIcons() {
        var icons =
                server.call(control -> control.objects()).stream()
                        .collect(
                                Collectors.groupingBy(
                                        TrueObject::name,
                                        Collectors.mapping(TrueObject::icon, Collectors.toSet())));
        try (var window = new ScreenDriver(home)) {
            window.press("Watch the sample");
            window.await(Phase.WATCHING);
            var replay = (ReplayView) window.sessions.shownWorld().orElseThrow();
            replay.setPaused(true);
            replay.seek(Duration.ofSeconds(3));
            window.await(() -> replay.world().time().toSeconds() == 3);

            assertThat(replay.world().objects())
                    .filteredOn(thing -> icons.containsKey(thing.name()))
                    .hasSizeGreaterThan(10)
                    .allMatch(thing -> icons.get(thing.name()).contains(thing.icon()));
        }
    }

    private void logIn(ScreenDriver window, String password) {
        window.type("host:port", address);
        window.type("Account name", "mira");
        window.enter("Password", password);
    }

    private Profiles profiles() {
        return new Profiles(home, Assertions::fail);
    }

    private static boolean hasUst(WorldSnapshot world) {
        return !world.objects(Filters.namedExactly("Ust")).isEmpty();
    }
}
