package org.ispar.window.gpu;

import static org.lwjgl.opengl.GL33C.GL_RENDERER;
import static org.lwjgl.opengl.GL33C.glGetString;

/** What is known of the GL that is current. */
public final class GlDriver {
    private GlDriver() {}

    public static String name() {
        return String.valueOf(glGetString(GL_RENDERER));
    }

    /** Whether the processor draws every pixel, so that costly filters are better left off. */
    public static boolean isSoftware() {
        return name().matches("(?i).*(llvmpipe|softpipe|software|basic render).*");
    }
}
