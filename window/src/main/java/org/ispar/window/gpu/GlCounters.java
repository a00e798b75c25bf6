package org.ispar.window.gpu;

/** Counts the GL objects that exist, and the draw calls of a frame. */
public final class GlCounters {
    private int objects;
    private int drawCalls;
    private int instances;

    /** Buffers, vertex arrays, textures, framebuffers and programs. */
    public int objects() {
        return objects;
    }

    public int drawCalls() {
        return drawCalls;
    }

    /** Meshes and particles, once for each of their surfaces and passes. */
    public int instances() {
        return instances;
    }

    public void startFrame() {
        instances = 0;
        drawCalls = 0;
    }

    void made(int count) {
        objects += count;
    }

    void freed(int count) {
        objects -= count;
    }

    void drew(int count) {
        instances += count;
        drawCalls++;
    }
}
