package org.ispar.window.app;

import static org.lwjgl.glfw.GLFW.GLFW_FEATURE_UNAVAILABLE;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwSetErrorCallback;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.lwjgl.glfw.GLFWErrorCallback;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/**
 * Chooses GLFW's platform, and puts its errors in a line each, where libGDX prints stack traces.
 */
final class GlfwSetup {
    private GlfwSetup() {}

    /** Comes before libGDX starts GLFW. */
    static void prepare() {
        Lwjgl3ApplicationConfiguration.errorStream =
                new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        // With NVIDIA's driver, GLFW is reported to give no window on Wayland, but one through
        // XWayland.
        if (Platform.get() == Platform.LINUX
                && !Objects.requireNonNullElse(System.getenv("DISPLAY"), "").isEmpty()) {
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
        }
    }

    /** GLFW's own words for why the window did not open, if it has any. */
    static Optional<String> lastError() {
        try (var stack = MemoryStack.stackPush()) {
            var description = stack.callocPointer(1);
            glfwGetError(description);
            return Optional.ofNullable(MemoryUtil.memUTF8Safe(description.get(0)));
        }
    }

    /**
     * Warns once of each kind of error from now on, but for features that a platform simply lacks.
     */
    static void reportErrors(Consumer<String> warnings) {
        var told = new HashSet<>(Set.of(GLFW_FEATURE_UNAVAILABLE));
        var _ =
                glfwSetErrorCallback((code, description) -> {
                    if (told.add(code)) {
                        warnings.accept(
                                "the window system reports: "
                                        + GLFWErrorCallback.getDescription(description));
                    }
                });
    }
}
