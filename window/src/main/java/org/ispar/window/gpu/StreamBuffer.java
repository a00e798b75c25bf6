package org.ispar.window.gpu;

import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_UNIFORM_BUFFER;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindBufferBase;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glGenBuffers;

import java.nio.FloatBuffer;
import org.lwjgl.system.MemoryUtil;

/** Floats that are written anew for each frame. */
public final class StreamBuffer implements AutoCloseable {
    private final GlCounters counters;
    private final int target;
    private final int id = glGenBuffers();
    private FloatBuffer floats = MemoryUtil.memAllocFloat(1);

    public StreamBuffer(GlCounters counters, int target) {
        this.counters = counters;
        this.target = target;
        counters.made(1);
    }

    /** An empty buffer with room for so many. */
    public FloatBuffer begin(int count) {
        if (floats.capacity() < count) {
            floats = MemoryUtil.memRealloc(floats, 2 * count);
        }
        return floats.clear();
    }

    /** Sends what was written, and leaves the buffer bound. */
    public void send() {
        if (target == GL_UNIFORM_BUFFER) {
            glBindBufferBase(target, 0, id);
        }
        bind();
        glBufferData(target, floats.flip(), GL_STREAM_DRAW);
    }

    public void bind() {
        glBindBuffer(target, id);
    }

    @Override
    public void close() {
        glDeleteBuffers(id);
        MemoryUtil.memFree(floats);
        counters.freed(1);
    }
}
