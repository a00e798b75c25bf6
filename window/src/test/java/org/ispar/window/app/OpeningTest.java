package org.ispar.window.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.ispar.client.ConnectOptions;
import org.ispar.client.home.UserFolders;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.window.VirtualDisplay;
import org.ispar.window.services.Overlay;
import org.ispar.window.sessions.StartMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whether the window opens on a display, and what is said if it doesn't. */
class OpeningTest {
    @TempDir Path folder;

    @Test
    void onWaylandItOpensThroughXWayland() throws Exception {
        var noCompositor = folder.resolve("wayland-0").toString();

        assertThat(open(Map.of("XDG_SESSION_TYPE", "wayland", "WAYLAND_DISPLAY", noCompositor)))
                .contains("opened");
    }

    @Test
    void withTooOldAnOpenGlTheErrorHasGlfwsOwnWordsAndNoStackTrace() throws Exception {
        assertThat(open(Map.of("MESA_GL_VERSION_OVERRIDE", "2.1")))
                .contains("no window with OpenGL 3.3 (GLX: Failed to create context")
                .doesNotContain("org.lwjgl");
    }

    private String open(Map<String, String> environment) throws Exception {
        try (var display = VirtualDisplay.start(folder, 320, 180)) {
            environment.forEach(display::setEnvironment);
            assertThat(
                            display.java(OpeningTest.class, folder.toString())
                                    .waitFor(1, TimeUnit.MINUTES))
                    .isTrue();
            return display.log();
        }
    }

    public static void main(String[] arguments) {
        var folders = UserFolders.under(arguments[0]);
        try (var runtime = ClientRuntime.start(folders, System.out::println)) {
            var start = new StartMode.Ask(ConnectOptions.practice());
            Window.run(
                    new Window.Setup(runtime, folders, start, System.out::println),
                    services -> {
                        System.out.println("opened");
                        services.quit();
                        return Overlay.NONE;
                    });
        } catch (NoWindowException e) {
            System.out.println(e.getMessage());
        }
    }
}
