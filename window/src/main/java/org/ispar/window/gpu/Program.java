package org.ispar.window.gpu;

import static org.lwjgl.opengl.GL33C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_INVALID_INDEX;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteProgram;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL33C.glGetShaderi;
import static org.lwjgl.opengl.GL33C.glGetUniformBlockIndex;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniformBlockBinding;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import com.badlogic.gdx.utils.GdxRuntimeException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/**
 * A pair of shaders from this package's resources. Both begin with the frame's uniform block, and
 * the second with the lighting too.
 */
public final class Program implements AutoCloseable {
    /** The texture unit of the shadow map; images are on unit 0. */
    public static final int SHADOW_UNIT = 1;

    private final GlCounters counters;
    private final int id = glCreateProgram();

    /** A variant is a name that the sources can test with {@code #ifdef}. */
    public Program(GlCounters counters, String name, String variant) {
        this.counters = counters;
        counters.made(1);
        var head = "#version 330 core\n#define " + variant + "\n" + source("frame.glsl");
        attach(GL_VERTEX_SHADER, head + source(name + ".vert"));
        attach(GL_FRAGMENT_SHADER, head + source("light.glsl") + source(name + ".frag"));
        glLinkProgram(id);
        if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
            throw new GdxRuntimeException(
                    "the " + name + " shaders don't link: " + glGetProgramInfoLog(id));
        }
        int block = glGetUniformBlockIndex(id, "Frame");
        if (block != GL_INVALID_INDEX) {
            glUniformBlockBinding(id, block, 0);
        }
        use();
        glUniform1i(glGetUniformLocation(id, "shadows"), SHADOW_UNIT);
    }

    public void use() {
        glUseProgram(id);
    }

    public int uniform(String name) {
        return glGetUniformLocation(id, name);
    }

    @Override
    public void close() {
        glDeleteProgram(id);
        counters.freed(1);
    }

    private void attach(int kind, String source) {
        int shader = glCreateShader(kind);
        glShaderSource(shader, source);
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new GdxRuntimeException(
                    "a shader does not compile: " + glGetShaderInfoLog(shader));
        }
        glAttachShader(id, shader);
        glDeleteShader(shader);
    }

    private static String source(String name) {
        try (var in = Objects.requireNonNull(Program.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
