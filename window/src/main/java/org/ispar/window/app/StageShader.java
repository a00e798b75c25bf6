package org.ispar.window.app;

import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxRuntimeException;

/** The shader of the stage's batch. The stock one is GLSL 1.10, which a core profile may refuse. */
final class StageShader {
    private static final String VERTEX =
            """
            #version 150
            in vec4 a_position;
            in vec4 a_color;
            in vec2 a_texCoord0;
            uniform mat4 u_projTrans;
            out vec4 color;
            out vec2 uv;
            void main() {
                color = vec4(a_color.rgb, a_color.a * (255.0 / 254.0));
                uv = a_texCoord0;
                gl_Position = u_projTrans * a_position;
            }
            """;
    private static final String FRAGMENT =
            """
            #version 150
            in vec4 color;
            in vec2 uv;
            uniform sampler2D u_texture;
            out vec4 pixel;
            void main() {
                pixel = color * texture(u_texture, uv);
            }
            """;

    private StageShader() {}

    static ShaderProgram compile() {
        var program = new ShaderProgram(VERTEX, FRAGMENT);
        if (!program.isCompiled()) {
            throw new GdxRuntimeException(
                    "the panels' shader does not compile: " + program.getLog());
        }
        return program;
    }
}
