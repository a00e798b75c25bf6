package org.ispar.window.panels;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.ispar.client.ConnectOptions;
import org.ispar.client.home.UserFolders;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.fixtures.TestData;
import org.ispar.window.VirtualDisplay;
import org.ispar.window.app.Window;
import org.ispar.window.keys.Chord;
import org.ispar.window.panels.login.ScreenDriver;
import org.ispar.window.panels.view.View;
import org.ispar.window.sessions.StartMode;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A {@code window.json} that the classes of commit 48ee220 wrote, with every key rebound, every
 * panel moved, and every other setting that they had.
 */
class OldSettingsTest {
    @TempDir private Path home;
    private Map<String, String> old;

    @BeforeEach
    void install() throws IOException {
        try (var file = OldSettingsTest.class.getResourceAsStream("window-48ee220.json")) {
            Files.copy(file, home.resolve("window.json"));
        }
        old = saved();
    }

    @Test
    void theWindowHasItsSizeAndEveryKeyAndLeavesTheFileAsItWas() throws Exception {
        try (var display = VirtualDisplay.start(home, 800, 450)) {
            assertThat(
                            display.java(OldSettingsTest.class, home.toString())
                                    .waitFor(2, TimeUnit.MINUTES))
                    .isTrue();

            var keys = under("key.");
            assertThat(keys).hasSize(71);
            assertThat(display.log().lines())
                    .contains("size 704x396")
                    .containsAll(keys.entrySet().stream().map(Object::toString).toList())
                    .noneMatch(line -> line.contains("window.json"));
        }
        assertThat(saved()).isEqualTo(old);
    }

    @Test
    void everyPanelIsWhereItWasAndOptionsShowsWhatWasChosen() {
        try (var at = new PanelDriver(home)) {
            var arrangement = at.set.arrangement();
            assertThat(under("panel.place."))
                    .hasSize(29)
                    .allSatisfy((id, saved) -> {
                        var place = arrangement.placeOf(at.panel(id).spec());
                        assertThat(
                                        place.across()
                                                + " "
                                                + place.up()
                                                + " "
                                                + place.right()
                                                + " "
                                                + place.above())
                                .isEqualTo(saved);
                    });
            assertThat(under("panel.open."))
                    .hasSize(18)
                    .allSatisfy((id, saved) ->
                            assertThat(arrangement.isOpen(at.panel(id).spec())).hasToString(saved));

            var options = at.panel("options").view(at.bot.world());
            assertThat(
                            ViewSearch.all(options, View.Button.class)
                                    .filter(View.Button::isChosen)
                                    .map(View.Button::label))
                    .containsSubsequence("125%", "30", "Near", "Off", "Auto");
            assertThat(at.words("options")).contains(" 35%");
        }
    }

    @Test
    void theLastLoginIsListedAndTheDatFoldersAreStillTried() {
        try (var window = new ScreenDriver(home)) {
            window.awaitText("mira on 127.0.0.1:9050");

            // Neither folder exists, so each is named, and no server is contacted.
            window.sessions.connect(ConnectOptions.server("127.0.0.1:9050", "mira", "secret"));
            window.awaitText("dats-of-the-server");
            window.sessions.begin(
                    new StartMode.Watch(TestData.projectRoot().resolve("samples/town.pcap"), null));
            window.awaitText("dats-of-captures");
        }
    }

    /** Opens the real window, and prints its size and its keys. */
    public static void main(String[] arguments) throws Exception {
        var folders = UserFolders.under(arguments[0]);
        try (var runtime = ClientRuntime.start(folders, System.out::println)) {
            var start = new StartMode.Ask(ConnectOptions.practice());
            Window.run(
                    new Window.Setup(runtime, folders, start, System.out::println),
                    services -> {
                        services.post(() -> {
                            System.out.println(
                                    "size "
                                            + Gdx.graphics.getWidth()
                                            + "x"
                                            + Gdx.graphics.getHeight());
                            for (var action : services.keys().actions()) {
                                System.out.println(
                                        action.id()
                                                + "="
                                                + action.chords().stream()
                                                        .map(Chord::toString)
                                                        .collect(Collectors.joining(" | ")));
                            }
                            services.quit();
                        });
                        return new Panels(services);
                    });
        }
    }

    private Map<String, String> saved() {
        return new SettingsFile(home.resolve("window.json"), Assertions::fail).all();
    }

    private Map<String, String> under(String prefix) {
        return old.keySet().stream()
                .filter(key -> key.startsWith(prefix))
                .collect(Collectors.toMap(key -> key.substring(prefix.length()), old::get));
    }
}
