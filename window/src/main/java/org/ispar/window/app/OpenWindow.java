package org.ispar.window.app;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.ispar.client.home.UserFolders;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.core.files.FileFailures;
import org.ispar.dat.Dats;
import org.ispar.dat.image.Pixels;
import org.ispar.window.camera.Orbit;
import org.ispar.window.controls.Controls;
import org.ispar.window.gpu.GlDriver;
import org.ispar.window.keys.KeyBindings;
import org.ispar.window.scene.FigureScene;
import org.ispar.window.scene.Quality;
import org.ispar.window.services.FrameReport;
import org.ispar.window.services.Overlay;
import org.ispar.window.services.Picking;
import org.ispar.window.services.WindowServices;
import org.ispar.window.sessions.Flashback;
import org.ispar.window.sessions.LiveView;
import org.ispar.window.sessions.Sessions;
import org.ispar.window.sessions.ShownWorld;
import org.ispar.window.sessions.StartMode;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.LeftWorld;
import org.ispar.world.events.TeleportStarted;
import org.jspecify.annotations.Nullable;

/**
 * The window once it has GL: it puts sessions, scene, controls and panels together, and runs each
 * frame.
 */
final class OpenWindow implements WindowServices {
    private static final float USUAL_HEIGHT = 720;
    private static final float USUAL_WIDTH = 1280;

    /** Below this, type can no longer be read. */
    private static final float LEAST_SCALE = 0.35f;

    private static final float PREFERENCES_SECONDS = 0.5f;
    private static final float LONGEST_FRAME_SECONDS = 0.25f;

    /** How long closing waits for a log-off or a save that is under way. */
    private static final long CLOSING_SECONDS = 3;

    private final SettingsFile settings;
    private final Path screenshots;
    private final Queue<Runnable> posted = new ConcurrentLinkedQueue<>();
    private final ExecutorService background = Executors.newVirtualThreadPerTaskExecutor();
    private final FaultBarrier faults = new FaultBarrier(this::notice);
    private final Orbit orbit = new Orbit();
    private final SceneHost sceneHost = new SceneHost(orbit);
    private final ShaderProgram shader = StageShader.compile();
    private final SpriteBatch batch = new SpriteBatch(1000, shader);
    private final ScreenViewport viewport = new ScreenViewport();
    private final Stage stage = new Stage(viewport, batch);
    private final Quality usualQuality = GlDriver.isSoftware() ? Quality.MODEST : Quality.USUAL;
    private final KeyBindings keys;
    private final Sessions sessions;
    private final Controls controls;
    private final Flashback flashback;
    private final UserFolders folders;
    private final Picking picking;
    private Overlay overlay = Overlay.NONE;
    private WindowPreferences preferences;
    private @Nullable WorldSnapshot world;
    private float scale = 1;
    private float sincePreferences;
    private boolean wantsScreenshot;

    OpenWindow(Window.Setup setup, SettingsFile settings) {
        this.settings = settings;
        screenshots = setup.folders().settings().resolve("screenshots");
        preferences = WindowPreferences.of(settings, usualQuality);
        keys = new KeyBindings(settings, background);
        sessions =
                new Sessions(
                        new Sessions.Dependencies(
                                setup.runtime(),
                                setup.folders(),
                                settings,
                                sceneHost,
                                this::post,
                                background,
                                setup.warnings().andThen(this::notice)),
                        this::show);
        picking = new ScenePicking(this, sceneHost::scene, orbit);
        controls = new Controls(this, orbit, this::notice);
        flashback =
                new Flashback(
                        sceneHost, this::post, background, this::notice, controls::endAutorun);
        folders = setup.folders();
        keys.register("window.screenshot", "Screenshot", () -> wantsScreenshot = true, "Print");
        keys.register(
                "window.fullscreen", "Full screen", OpenWindow::toggleFullScreen, "Alt+Enter");
    }

    void start(StartMode start, Function<WindowServices, Overlay> panels) {
        fit();
        overlay = panels.apply(this);
        overlay.resize();
        Gdx.input.setInputProcessor(new ContainedInput(faults, stage, controls));
        sessions.begin(start);
    }

    void frame(boolean isMinimised) {
        float seconds = Math.min(Gdx.graphics.getDeltaTime(), LONGEST_FRAME_SECONDS);
        for (int count = posted.size(); count > 0; count--) {
            faults.contain("a task", posted.remove());
        }
        sincePreferences += seconds;
        if (sincePreferences > PREFERENCES_SECONDS) {
            rescale();
        }
        faults.contain("the controls", () -> controls.update(seconds));
        int width = Gdx.graphics.getBackBufferWidth();
        int height = Gdx.graphics.getBackBufferHeight();
        if (isMinimised || width == 0 || height == 0) {
            return;
        }
        world = sessions.shownWorld().map(ShownWorld::world).orElse(null);
        overlay.beforeScene();
        if (!faults.contain(
                "the scene",
                () ->
                        sceneHost.draw(
                                world,
                                flashback.replay().orElse(null),
                                seconds,
                                preferences.quality(),
                                width,
                                height))) {
            sceneHost.abandonFrame();
        }
        faults.contain("the panels", () -> overlay.update(seconds));
        faults.contain("the panels", () -> stage.act(seconds));
        viewport.apply();
        if (!faults.contain("the panels", stage::draw) && batch.isDrawing()) {
            batch.end();
        }
        if (wantsScreenshot) {
            wantsScreenshot = false;
            var picture = Screenshots.take();
            background.execute(() -> save(picture));
        }
    }

    void resize() {
        if (Gdx.graphics.getWidth() > 0 && Gdx.graphics.getHeight() > 0) {
            fit();
            faults.contain("the panels", overlay::resize);
        }
    }

    /** Frees what needs GL. */
    void dispose() {
        overlay.dispose();
        sceneHost.close();
        stage.dispose();
        batch.dispose();
        shader.dispose();
    }

    /** Logs off, once the window is gone. */
    void finish() {
        flashback.close();
        sessions.close();
        background.shutdown();
        try {
            var _ = background.awaitTermination(CLOSING_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void rescale() {
        var before = preferences;
        preferences = WindowPreferences.of(settings, usualQuality);
        sincePreferences = 0;
        if (preferences.frameCap() != before.frameCap()) {
            Gdx.graphics.setForegroundFPS(preferences.frameCap());
            Gdx.graphics.setVSync(preferences.frameCap() > 0);
        }
        if (preferences.scale() != before.scale()) {
            resize();
        }
    }

    @Override
    public FrameReport report() {
        return sceneHost.report();
    }

    @Override
    public Stage stage() {
        return stage;
    }

    @Override
    public float scale() {
        return scale;
    }

    @Override
    public Sessions sessions() {
        return sessions;
    }

    @Override
    public Optional<WorldSnapshot> world() {
        return Optional.ofNullable(world);
    }

    @Override
    public Picking picking() {
        return picking;
    }

    @Override
    public FigureScene newFigureScene(Dats dats) {
        return sceneHost.newFigureScene(dats);
    }

    @Override
    public Orbit orbit() {
        return orbit;
    }

    @Override
    public Flashback flashback() {
        return flashback;
    }

    @Override
    public UserFolders folders() {
        return folders;
    }

    @Override
    public KeyBindings keys() {
        return keys;
    }

    @Override
    public SettingsFile settings() {
        return settings;
    }

    @Override
    public void post(Runnable work) {
        posted.add(work);
    }

    @Override
    public Executor background() {
        return background;
    }

    @Override
    public void quit() {
        Gdx.app.exit();
    }

    private void save(Pixels picture) {
        try {
            var file = Screenshots.save(picture, screenshots);
            post(() -> overlay.inform("Saved " + file));
        } catch (IOException e) {
            notice("Can't save the picture in " + screenshots + ": " + FileFailures.reason(e));
        }
    }

    private void notice(String text) {
        post(() -> overlay.notice(text));
    }

    private void show(@Nullable ShownWorld shownWorld) {
        world = null;
        controls.endAutorun();
        flashback.follow(shownWorld);
        sceneHost.show(shownWorld);
        overlay.show(shownWorld);
        if (shownWorld instanceof LiveView playing) {
            var _ = playing.bot().on(TeleportStarted.class, _ -> post(controls::endAutorun));
            var _ = playing.bot().on(LeftWorld.class, _ -> post(controls::endAutorun));
        }
    }

    private void fit() {
        var graphics = Gdx.graphics;
        scale =
                preferences.scale()
                        * Math.min(
                                graphics.getBackBufferHeight() / USUAL_HEIGHT,
                                graphics.getBackBufferWidth() / USUAL_WIDTH);
        scale = Math.max(LEAST_SCALE, scale);
        viewport.setUnitsPerPixel(graphics.getBackBufferScale() / scale);
        viewport.update(graphics.getWidth(), graphics.getHeight(), true);
    }

    private static void toggleFullScreen() {
        if (Gdx.graphics.isFullscreen()) {
            Gdx.graphics.setWindowedMode((int) USUAL_WIDTH, (int) USUAL_HEIGHT);
        } else {
            Gdx.graphics.setFullscreenMode(Gdx.graphics.getDisplayMode());
        }
    }
}
