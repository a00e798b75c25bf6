package org.ispar.window.gpu;

/** Counts the GL objects that exist, and the draw calls of a frame. */
public final class GlCounters {
    private int objects;
    private int drawCalls;

    /** Buffers, vertex arrays, textures, framebuffers and programs. */
    public int objects() {
        return objects;
    }

    public int drawCalls() {
        return drawCalls;
    }

    public void startFrame() {
        drawCalls = 0;
    }

    void made(int count) {
        objects += count;
    }

    void freed(int count) {
        objects -= count;
    }

    void drew() {
        drawCalls++;
    }
}
