package org.ispar.window.gpu;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glTexImage3D;
import static org.lwjgl.opengl.GL33C.glTexParameterf;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glTexSubImage3D;

import java.util.BitSet;
import org.lwjgl.opengl.EXTTextureFilterAnisotropic;
import org.lwjgl.opengl.GL;

/** Images of one size in one array texture, so that a draw call can serve them all. */
public final class TexturePage implements AutoCloseable {
    private static final float ANISOTROPY = 8;

    private final GlCounters counters;
    private final int id = glGenTextures();
    private final int width;
    private final int height;
    private final int layers;
    private final BitSet taken = new BitSet();

    /** An empty page for images like one. */
    public TexturePage(GlCounters counters, Mipmaps like, int layers) {
        this.counters = counters;
        this.width = like.width();
        this.height = like.height();
        this.layers = layers;
        counters.made(1);
        bind();
        for (int level = 0; level < like.levels().size(); level++) {
            glTexImage3D(
                    GL_TEXTURE_2D_ARRAY,
                    level,
                    GL_RGBA8,
                    Math.max(1, width >> level),
                    Math.max(1, height >> level),
                    layers,
                    0,
                    GL_BGRA,
                    GL_UNSIGNED_INT_8_8_8_8_REV,
                    0L);
        }
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        if (GL.getCapabilities().GL_EXT_texture_filter_anisotropic && !GlDriver.isSoftware()) {
            glTexParameterf(
                    GL_TEXTURE_2D_ARRAY,
                    EXTTextureFilterAnisotropic.GL_TEXTURE_MAX_ANISOTROPY_EXT,
                    ANISOTROPY);
        }
    }

    public boolean hasRoomFor(Mipmaps image) {
        return image.width() == width && image.height() == height && taken.cardinality() < layers;
    }

    /** Gives the layer that the image now has: the lowest that was free. */
    public int add(Mipmaps image) {
        int layer = taken.nextClearBit(0);
        taken.set(layer);
        bind();
        for (int level = 0; level < image.levels().size(); level++) {
            glTexSubImage3D(
                    GL_TEXTURE_2D_ARRAY,
                    level,
                    0,
                    0,
                    layer,
                    Math.max(1, width >> level),
                    Math.max(1, height >> level),
                    1,
                    GL_BGRA,
                    GL_UNSIGNED_INT_8_8_8_8_REV,
                    image.levels().get(level));
        }
        return layer;
    }

    public void remove(int layer) {
        taken.clear(layer);
    }

    public boolean isEmpty() {
        return taken.isEmpty();
    }

    public void bind() {
        glBindTexture(GL_TEXTURE_2D_ARRAY, id);
    }

    @Override
    public void close() {
        glDeleteTextures(id);
        counters.freed(1);
    }
}
