package org.ispar.window.panels.login;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.ispar.client.Bot;
import org.ispar.client.home.UserFolders;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.window.entities.RenderPorts;
import org.ispar.window.keys.KeyBindings;
import org.ispar.window.panels.ViewSearch;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelSettings;
import org.ispar.window.panels.base.ShownSession;
import org.ispar.window.panels.view.View;
import org.ispar.window.panels.view.Views;
import org.ispar.window.sessions.LiveView;
import org.ispar.window.sessions.Phase;
import org.ispar.window.sessions.SceneBinding;
import org.ispar.window.sessions.Sessions;
import org.ispar.world.runtime.EntitySetup;

/**
 * One run of the window's screens, with no GL. The test's thread stands in for the render thread.
 */
public final class ScreenDriver implements AutoCloseable {
    public final Sessions sessions;
    final List<String> warnings = new CopyOnWriteArrayList<>();

    private final BlockingQueue<Runnable> posted = new LinkedBlockingQueue<>();
    private final ExecutorService background = Executors.newVirtualThreadPerTaskExecutor();
    private final ClientRuntime runtime;
    private final Screens screens;

    public ScreenDriver(Path home) {
        var folders = foldersIn(home);
        var settings = new SettingsFile(home.resolve("window.json"), warnings::add);
        var actions = new PanelActions(posted::add, background);
        runtime = ClientRuntime.startForPlayer(folders, warnings::add);
        sessions =
                new Sessions(
                        new Sessions.Dependencies(
                                runtime,
                                folders,
                                settings,
                                Undrawn::new,
                                posted::add,
                                background,
                                warnings::add),
                        shown -> actions.show(shown == null ? null : ShownSession.of(shown)));
        screens =
                new Screens(
                        sessions,
                        new KeyBindings(settings, Runnable::run),
                        () -> {},
                        actions,
                        new PanelSettings(settings, Runnable::run));
    }

    /** With the cache that all tests share, so that the practice DATs are built once. */
    static UserFolders foldersIn(Path home) {
        return new UserFolders(home, UserFolders.ofThisUser().cache());
    }

    /** Waits until some text holds these words. */
    public void awaitText(String words) {
        await(() -> texts().stream().anyMatch(text -> text.contains(words)));
    }

    void await(Phase phase) {
        await(() -> sessions.phase() == phase);
    }

    void await(BooleanSupplier condition) {
        for (int tries = 0; !condition.getAsBoolean(); tries++) {
            assertThat(tries).as("%s: %s", sessions.phase(), texts()).isLessThan(10_000);
            try {
                Optional.ofNullable(posted.poll(10, TimeUnit.MILLISECONDS))
                        .ifPresent(Runnable::run);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }
        view();
    }

    void press(String label) {
        var button = ViewSearch.button(view(), "", label);
        assertThat(button.isEnabled()).as(label + " is enabled").isTrue();
        button.press().run();
    }

    void pressEnter() {
        view();
        assertThat(screens.confirm()).isTrue();
    }

    void pressEscape() {
        view();
        assertThat(screens.goBack()).isTrue();
    }

    void type(String hint, String text) {
        ViewSearch.field(view(), hint).draft().typed(text);
    }

    void enter(String hint, String text) {
        type(hint, text);
        ViewSearch.field(view(), hint).enter().run();
    }

    List<String> texts() {
        return ViewSearch.all(view(), View.Text.class).map(View.Text::text).toList();
    }

    Bot bot() {
        return ((LiveView) sessions.shownWorld().orElseThrow()).bot();
    }

    View view() {
        return Objects.requireNonNullElse(screens.view(), Views.row());
    }

    @Override
    public void close() {
        sessions.close();
        runtime.close();
        background.close();
    }

    private static final class Undrawn implements SceneBinding.WorldPorts {
        @Override
        public EntitySetup attach(EntitySetup setup) {
            return new RenderPorts().attach(setup);
        }

        @Override
        public void show() {}
    }
}
