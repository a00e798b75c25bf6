package org.ispar.window.app;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Files;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Input;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Window;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3WindowAdapter;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ispar.client.home.UserFolders;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.window.gpu.GlDriver;
import org.ispar.window.services.Overlay;
import org.ispar.window.services.WindowServices;
import org.ispar.window.sessions.StartMode;
import org.ispar.window.sound.DeviceSpeaker;
import org.jspecify.annotations.Nullable;

/** Opens the window. */
public final class Window {
    private static final String WIDTH = "window.width";
    private static final String HEIGHT = "window.height";

    private static final int LEAST_WIDTH = 320;
    private static final int LEAST_HEIGHT = 180;
    private static final int MINIMISED_FRAMES_PER_SECOND = 5;

    /** What the window works with. The warnings come on any thread. */
    public record Setup(
            ClientRuntime runtime,
            UserFolders folders,
            StartMode start,
            Consumer<String> warnings) {}

    private final class Application extends ApplicationAdapter {
        @Override
        public void create() {
            GlfwSetup.reportErrors(setup.warnings());
            System.getLogger(Window.class.getName())
                    .log(System.Logger.Level.DEBUG, "the window is drawn by " + GlDriver.name());
            var opened = new OpenWindow(setup, settings);
            open = opened;
            opened.start(setup.start(), panels);
        }

        @Override
        public void render() {
            Objects.requireNonNull(open).frame(isMinimised);
        }

        @Override
        public void resize(int width, int height) {
            if (open != null) {
                open.resize();
            }
        }

        @Override
        public void dispose() {
            int width = Gdx.graphics.getWidth();
            int height = Gdx.graphics.getHeight();
            if (!Gdx.graphics.isFullscreen() && width > 0 && height > 0) {
                settings.update(values ->
                        values.putAll(
                                Map.of(
                                        WIDTH,
                                        String.valueOf(width),
                                        HEIGHT,
                                        String.valueOf(height))));
            }
            if (open != null) {
                open.dispose();
            }
        }
    }

    private final class Focus extends Lwjgl3WindowAdapter {
        @Override
        public void iconified(boolean isIconified) {
            isMinimised = isIconified;
        }

        @Override
        public void focusLost() {
            if (open != null) {
                open.keys().releaseAll();
            }
        }
    }

    private final Setup setup;
    private final Function<WindowServices, Overlay> panels;
    private final SettingsFile settings;
    private @Nullable OpenWindow open;
    private boolean isMinimised;

    private Window(Setup setup, Function<WindowServices, Overlay> panels) {
        this.setup = setup;
        this.panels = panels;
        this.settings =
                new SettingsFile(
                        setup.folders().settings().resolve("window.json"), setup.warnings());
        WindowPreferences.faultsIn(settings).forEach(setup.warnings());
    }

    /**
     * Runs the window on this thread, which on macOS must be the first, until it is closed and the
     * session has logged off.
     *
     * @throws NoWindowException before anything has been connected
     */
    public static void run(Setup setup, Function<WindowServices, Overlay> panels)
            throws NoWindowException {

        new Window(setup, panels).run();
    }

    private void run() throws NoWindowException {
        try {
            GlfwSetup.prepare();
            new Lwjgl3Application(new Application(), configuration()) {
                @Override
                public Lwjgl3Input createInput(Lwjgl3Window window) {
                    return new OrderedInput(window);
                }
            };
        } catch (GdxRuntimeException | LinkageError | IllegalStateException e) {
            if (open != null) {
                throw e;
            }
            // Without its library, GLFW can't be asked.
            var cause =
                    e instanceof LinkageError ? Optional.<String>empty() : GlfwSetup.lastError();
            throw new NoWindowException(
                    "the display gives no window with OpenGL 3.3 ("
                            + cause.orElse(String.valueOf(e.getMessage()))
                                    .lines()
                                    .findFirst()
                                    .orElse("")
                            + ")",
                    e);
        } finally {
            if (open != null) {
                open.finish();
            }
        }
    }

    private Lwjgl3ApplicationConfiguration configuration() {
        int frameCap = WindowPreferences.frameCapOf(settings);
        var configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setTitle("Ispar");
        configuration.setWindowIcon(Files.FileType.Classpath, "org/ispar/window/app/icon.png");
        GlDriver.configure(configuration);
        configuration.setWindowedMode(
                (int) WindowPreferences.number(settings, WIDTH, 1280, LEAST_WIDTH, 8192),
                (int) WindowPreferences.number(settings, HEIGHT, 720, LEAST_HEIGHT, 8192));
        configuration.setWindowSizeLimits(LEAST_WIDTH, LEAST_HEIGHT, -1, -1);
        configuration.setForegroundFPS(frameCap);
        configuration.useVsync(frameCap > 0);
        configuration.setIdleFPS(MINIMISED_FRAMES_PER_SECOND);
        configuration.disableAudio(!DeviceSpeaker.mayHaveDevice());
        configuration.setWindowListener(new Focus());
        return configuration;
    }
}
