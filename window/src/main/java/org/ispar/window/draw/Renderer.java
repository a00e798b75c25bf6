package org.ispar.window.draw;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_CLAMP;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_LEQUAL;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_UNIFORM_BUFFER;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;
import static org.lwjgl.opengl.GL33C.glColorMask;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glDepthMask;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform4f;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.List;
import org.ispar.window.gpu.GlCounters;
import org.ispar.window.gpu.Program;
import org.ispar.window.gpu.ShadowMap;
import org.ispar.window.gpu.SmoothCanvas;
import org.ispar.window.gpu.StreamBuffer;
import org.ispar.window.gpu.TexturePage;
import org.ispar.window.gpu.Triangles;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * The passes of a frame, in the order of these methods. Each leaves GL as the next needs it, and
 * the last as the panels do.
 */
public final class Renderer implements AutoCloseable {
    private static final int MATRIX_FLOATS = 16;
    private static final float SHADOW_DEPTH = 150;

    private final Program solid;
    private final Program cutOut;
    private final Program blended;
    private final Program sky;
    private final Program solidShadow;
    private final Program cutOutShadow;
    private final Program terrain;
    private final Program portalSpace;
    private final StreamBuffer uniforms;
    private final ShadowMap shadows;
    private final SmoothCanvas canvas;
    private final Triangles screen;
    private final DrawList list;
    private final int terrainCorner;
    private final int portalSpaceState;
    private final Matrix4f sunView = new Matrix4f();
    private final Vector3f scratch = new Vector3f();
    private final float[] matrix = new float[MATRIX_FLOATS];
    private int width;
    private int height;
    private boolean hasShadows;
    private boolean isSmooth;

    public Renderer(GlCounters counters) {
        solid = new Program(counters, "model", "SOLID");
        cutOut = new Program(counters, "model", "CUT_OUT");
        blended = new Program(counters, "model", "BLENDED");
        sky = new Program(counters, "model", "SKY");
        solidShadow = new Program(counters, "model", "SHADOW");
        cutOutShadow = new Program(counters, "model", "CUT_OUT_SHADOW");
        terrain = new Program(counters, "terrain", "TERRAIN");
        portalSpace = new Program(counters, "portal-space", "PORTAL_SPACE");
        uniforms = new StreamBuffer(counters, GL_UNIFORM_BUFFER);
        shadows = new ShadowMap(counters);
        canvas = new SmoothCanvas(counters);
        screen = new Triangles(counters, new float[] {-1, -1, 3, -1, -1, 3}, 2);
        list = new DrawList(counters);
        terrainCorner = terrain.uniform("corner");
        portalSpaceState = portalSpace.uniform("state");
    }

    /** Where to put what the next {@link #drawSky} or {@link #drawOpaque} draws. */
    public DrawList list() {
        return list;
    }

    /** Clears the screen to a colour. */
    public void begin(int newWidth, int newHeight, Vector3f background, boolean smoothly) {
        isSmooth = smoothly;
        width = newWidth;
        height = newHeight;
        aimAtScreen();
        glColorMask(true, true, true, true);
        glDepthMask(true);
        glDisable(GL_BLEND);
        glClearColor(background.x, background.y, background.z, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glColorMask(true, true, true, false);
        glEnable(GL_CULL_FACE);
    }

    /**
     * Tells the shaders of the camera and the light, which is again needed once the lamps are
     * known.
     */
    public void light(Viewpoint view, Lighting lighting, float seconds, boolean withShadows) {
        hasShadows = withShadows;
        aimSun(view, lighting.towardsSun);
        var floats = uniforms.begin(2 * MATRIX_FLOATS + Lighting.FLOATS);
        floats.put(view.viewProjection.get(matrix)).put(sunView.get(matrix));
        lighting.write(floats, view.eye, seconds, withShadows);
        uniforms.send();
    }

    /** Draws what has been gathered over all that is there, however far away it is. */
    public void drawSky() {
        list.send();
        sky.use();
        glEnable(GL_DEPTH_CLAMP);
        list.drawOpaque(Blend.SOLID, false);
        list.drawOpaque(Blend.CUT_OUT, false);
        list.drawBlended();
        glDisable(GL_DEPTH_CLAMP);
        list.clear();
    }

    /** Draws the shadows and then the solid part of what has been gathered. */
    public void drawOpaque() {
        list.send();
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        if (hasShadows) {
            shadows.begin();
            glDisable(GL_CULL_FACE);
            drawOpaque(solidShadow, cutOutShadow, true);
            glEnable(GL_CULL_FACE);
            shadows.end();
            aimAtScreen();
        }
        drawOpaque(solid, cutOut, false);
    }

    /** The corner is that of the ground's landblock, in the scene. */
    public void drawTerrain(Triangles ground, TexturePage textures, float east, float north) {
        terrain.use();
        textures.bind();
        glUniform2f(terrainCorner, east, north);
        ground.draw();
    }

    /** Draws the rest of what was gathered. */
    public void drawBlended() {
        blended.use();
        glDepthMask(false);
        list.drawBlended();
        list.clear();
        glDisable(GL_DEPTH_TEST);
    }

    /** Forgets what was gathered, when it would not be seen. */
    public void discard() {
        list.clear();
    }

    /** Covers the view with portal space, by a share from 0 to 1. */
    public void drawPortalSpace(float share, float brightness, float seconds) {
        portalSpace.use();
        glUniform4f(portalSpaceState, share, brightness, seconds, width / (float) height);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        screen.draw();
        glDisable(GL_BLEND);
    }

    public void end() {
        if (isSmooth) {
            canvas.present();
        }
        glDisable(GL_CULL_FACE);
        glDisable(GL_DEPTH_TEST);
        glBindVertexArray(0);
    }

    @Override
    public void close() {
        List.of(solid, cutOut, blended, sky, solidShadow, cutOutShadow, terrain, portalSpace)
                .forEach(Program::close);
        uniforms.close();
        shadows.close();
        canvas.close();
        screen.close();
        list.close();
    }

    private void aimAtScreen() {
        if (isSmooth) {
            canvas.bind(width, height);
        }
        glViewport(0, 0, width, height);
    }

    private void drawOpaque(Program whole, Program holed, boolean onlyCasters) {
        whole.use();
        list.drawOpaque(Blend.SOLID, onlyCasters);
        holed.use();
        list.drawOpaque(Blend.CUT_OUT, onlyCasters);
    }

    /** The map moves by whole texels, or the edges of shadows would crawl as the player walks. */
    private void aimSun(Viewpoint view, Vector3f towardsSun) {
        float half = Viewpoint.SHADOW_METRES;
        float texel = 2 * half / ShadowMap.SIZE;
        sunView.setLookAlong(-towardsSun.x, -towardsSun.y, -towardsSun.z, 0, 0.01f, 1)
                .transformPosition(view.focus, scratch);
        float x = Math.round(scratch.x / texel) * texel;
        float y = Math.round(scratch.y / texel) * texel;
        sunView.setOrtho(
                        x - half,
                        x + half,
                        y - half,
                        y + half,
                        -scratch.z - SHADOW_DEPTH,
                        -scratch.z + SHADOW_DEPTH)
                .lookAlong(-towardsSun.x, -towardsSun.y, -towardsSun.z, 0, 0.01f, 1);
    }
}
