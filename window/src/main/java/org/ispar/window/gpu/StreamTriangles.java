package org.ispar.window.gpu;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import it.unimi.dsi.fastutil.floats.FloatArrayList;

/** Bare triangles that are sent anew for each frame. */
public final class StreamTriangles implements AutoCloseable {
    private final GlCounters counters;
    private final int array = glGenVertexArrays();
    private final StreamBuffer buffer;
    private int count;

    public StreamTriangles(GlCounters counters) {
        this.counters = counters;
        counters.made(1);
        buffer = new StreamBuffer(counters, GL_ARRAY_BUFFER);
        glBindVertexArray(array);
        buffer.bind();
        glEnableVertexAttribArray(0);
        glVertexAttribPointer(0, 3, GL_FLOAT, false, 0, 0);
    }

    /** Three floats to a corner. */
    public void send(FloatArrayList corners) {
        buffer.begin(corners.size()).put(corners.elements(), 0, corners.size());
        buffer.send();
        count = corners.size() / 3;
    }

    public void draw() {
        glBindVertexArray(array);
        glDrawArrays(GL_TRIANGLES, 0, count);
        counters.drew(1);
    }

    @Override
    public void close() {
        buffer.close();
        glDeleteVertexArrays(array);
        counters.freed(1);
    }
}
