package org.ispar.window.gpu;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glDrawArraysInstanced;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import java.util.Arrays;

/** A list of triangles on the GPU. */
public final class Triangles implements AutoCloseable {
    private final GlCounters counters;
    private final int array = glGenVertexArrays();
    private final int buffer = glGenBuffers();
    private final int count;
    private final int attributes;
    private boolean isInstanced;

    /** The sizes say how many floats each attribute of a vertex has. */
    public Triangles(GlCounters counters, float[] vertices, int... sizes) {
        this.counters = counters;
        counters.made(2);
        int stride = Arrays.stream(sizes).sum();
        count = vertices.length / stride;
        attributes = sizes.length;
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, vertices, GL_STATIC_DRAW);
        long offset = 0;
        for (int i = 0; i < sizes.length; i++) {
            glEnableVertexAttribArray(i);
            glVertexAttribPointer(i, sizes[i], GL_FLOAT, false, stride * Float.BYTES, offset);
            offset += (long) sizes[i] * Float.BYTES;
        }
    }

    public void draw() {
        glBindVertexArray(array);
        glDrawArrays(GL_TRIANGLES, 0, count);
        counters.drew(1);
    }

    /**
     * Draws some of the instances in the array buffer that is bound, where each is so many vectors
     * of four floats.
     */
    public void drawInstances(int first, int instances, int vectorsEach) {
        int vectorBytes = 4 * Float.BYTES;
        glBindVertexArray(array);
        for (int i = 0; i < vectorsEach; i++) {
            if (!isInstanced) {
                glEnableVertexAttribArray(attributes + i);
                glVertexAttribDivisor(attributes + i, 1);
            }
            // GL 3.3 has no base instance, so the pointers move instead.
            glVertexAttribPointer(
                    attributes + i,
                    4,
                    GL_FLOAT,
                    false,
                    vectorsEach * vectorBytes,
                    ((long) first * vectorsEach + i) * vectorBytes);
        }
        isInstanced = true;
        glDrawArraysInstanced(GL_TRIANGLES, 0, count, instances);
        counters.drew(instances);
    }

    @Override
    public void close() {
        glDeleteVertexArrays(array);
        glDeleteBuffers(buffer);
        counters.freed(2);
    }
}
