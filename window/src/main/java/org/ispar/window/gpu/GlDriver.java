package org.ispar.window.gpu;

import static org.lwjgl.opengl.GL33C.GL_RENDERER;
import static org.lwjgl.opengl.GL33C.glGetString;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;

/** What is known of the GL that is current. */
public final class GlDriver {
    private GlDriver() {}

    /** Asks for what drawing needs: OpenGL 3.3, and a window with depth and a stencil. */
    public static void configure(Lwjgl3ApplicationConfiguration window) {
        window.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        window.setBackBufferConfig(8, 8, 8, 8, 24, 8, 0);
    }

    public static String name() {
        return String.valueOf(glGetString(GL_RENDERER));
    }

    /** Whether the processor draws every pixel, so that costly filters are better left off. */
    public static boolean isSoftware() {
        return name().matches("(?i).*(llvmpipe|softpipe|software|basic render).*");
    }
}
