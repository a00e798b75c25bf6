package org.ispar.window.gpu;

import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_STENCIL_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL33C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL33C.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL33C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL33C.glRenderbufferStorageMultisample;

/**
 * A picture with several samples to a pixel, which smooths edges. It is not the window's own, so
 * that it can be turned off at any time.
 */
public final class SmoothCanvas implements AutoCloseable {
    /** As many as GL 3.3 promises. */
    private static final int SAMPLES = 4;

    private final GlCounters counters;
    private final int framebuffer = glGenFramebuffers();
    private final int color = glGenRenderbuffers();
    private final int depth = glGenRenderbuffers();
    private int width;
    private int height;

    public SmoothCanvas(GlCounters counters) {
        this.counters = counters;
        counters.made(3);
    }

    /** What is drawn from now on goes into it. */
    public void bind(int newWidth, int newHeight) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        if (newWidth != width || newHeight != height) {
            width = newWidth;
            height = newHeight;
            attach(color, GL_RGBA8, GL_COLOR_ATTACHMENT0);
            attach(depth, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
        }
    }

    /** Copies it to the window, where drawing then goes on. */
    public void present() {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        glBlitFramebuffer(
                0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        glDeleteRenderbuffers(color);
        glDeleteRenderbuffers(depth);
        counters.freed(3);
    }

    private void attach(int buffer, int format, int attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, SAMPLES, format, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    }
}
