package org.ispar.window.draw;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CLIP_DISTANCE0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_CLAMP;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_LEQUAL;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_TEST;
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
import static org.lwjgl.opengl.GL33C.glScissor;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform4f;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

    /**
     * In model.vert, the first four clip distances are an instance's rectangle, and this follows.
     */
    private static final int NEAR_CLIP = GL_CLIP_DISTANCE0 + 4;

    private final Program solid;
    private final Program cutOut;
    private final Program blended;
    private final Program blendedCutOut;
    private final Program sky;
    private final Program solidShadow;
    private final Program cutOutShadow;
    private final Program terrain;
    private final Program portalSpace;
    private final StreamBuffer uniforms;
    private final ShadowMap shadows;
    private final SmoothCanvas canvas;
    private final Triangles screen;
    private final PortalMask mask;
    private final Map<DrawPass, DrawList> lists = new EnumMap<>(DrawPass.class);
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
        blendedCutOut = new Program(counters, "model", "BLENDED_CUT_OUT");
        sky = new Program(counters, "model", "SKY");
        solidShadow = new Program(counters, "model", "SHADOW");
        cutOutShadow = new Program(counters, "model", "CUT_OUT_SHADOW");
        terrain = new Program(counters, "terrain", "TERRAIN");
        portalSpace = new Program(counters, "portal-space", "PORTAL_SPACE");
        uniforms = new StreamBuffer(counters, GL_UNIFORM_BUFFER);
        shadows = new ShadowMap(counters);
        canvas = new SmoothCanvas(counters);
        screen = new Triangles(counters, new float[] {-1, -1, 3, -1, -1, 3}, 2);
        mask = new PortalMask(counters);
        for (var pass : DrawPass.values()) {
            lists.put(pass, new DrawList(counters, pass));
        }
        terrainCorner = terrain.uniform("corner");
        portalSpaceState = portalSpace.uniform("state");
    }

    /** Clears the screen. */
    public void begin(int newWidth, int newHeight, boolean smoothly) {
        isSmooth = smoothly;
        width = newWidth;
        height = newHeight;
        aimAtScreen();
        glColorMask(true, true, true, true);
        glDepthMask(true);
        glDisable(GL_BLEND);
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        glColorMask(true, true, true, false);
        glEnable(GL_CULL_FACE);
        glDepthFunc(GL_LEQUAL);
    }

    /** Tells the shaders of the camera and the light, once all has been gathered. */
    public void light(
            Viewpoint view,
            Lighting lighting,
            OpeningsInView openings,
            float seconds,
            boolean withShadows) {
        hasShadows = withShadows;
        aimSun(view, lighting.towardsSun);
        var floats = uniforms.begin(2 * MATRIX_FLOATS + Lighting.FLOATS);
        floats.put(view.viewProjection.get(matrix)).put(sunView.get(matrix));
        lighting.write(floats, view.eye, seconds, withShadows, openings.outdoorsFromMetres);
        uniforms.send();
    }

    /** Draws the shadows, and then confines drawing to where the open air is seen. */
    public void beginOutdoors(OpeningsInView openings, Vector3f background) {
        var list = list(DrawPass.OUTDOORS);
        list.send();
        glEnable(GL_DEPTH_TEST);
        if (hasShadows) {
            shadows.begin();
            glDisable(GL_CULL_FACE);
            drawOpaque(list, solidShadow, cutOutShadow, true);
            list.draw(Blend.BLENDED_CUT_OUT, true);
            glEnable(GL_CULL_FACE);
            shadows.end();
            aimAtScreen();
        }
        var area = openings.outdoors;
        int left = (int) ((area.left + 1) / 2 * width);
        int bottom = (int) ((area.bottom + 1) / 2 * height);
        glEnable(GL_SCISSOR_TEST);
        glScissor(
                left,
                bottom,
                (int) ((area.right + 1) / 2 * width) + 1 - left,
                (int) ((area.top + 1) / 2 * height) + 1 - bottom);
        glClearColor(background.x, background.y, background.z, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    /** Draws what has been gathered for the sky over all that is there, however far away it is. */
    public void drawSky() {
        var list = list(DrawPass.SKY);
        list.send();
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_DEPTH_CLAMP);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        drawOpaque(list, sky, sky, false);
        list.drawBlendedCutOuts();
        list.drawBlended();
        glDisable(GL_BLEND);
        glDisable(GL_DEPTH_CLAMP);
        glEnable(GL_DEPTH_TEST);
        list.clear();
    }

    public void drawOutdoorsOpaque() {
        glEnable(NEAR_CLIP);
        drawOpaque(list(DrawPass.OUTDOORS), solid, cutOut, false);
        glDisable(NEAR_CLIP);
    }

    /** The corner is that of the ground's landblock, in the scene. */
    public void drawTerrain(Triangles ground, TexturePage textures, float east, float north) {
        terrain.use();
        textures.bind();
        glUniform2f(terrainCorner, east, north);
        ground.draw();
    }

    public void drawThroughDoorways(OpeningsInView openings) {
        if (!openings.doorways.isEmpty()) {
            mask.enterDoorways(openings.doorways);
            drawRooms(list(DrawPass.THROUGH_DOORWAYS));
            mask.leaveDoorways();
        }
    }

    /** Draws the rest of the open air. */
    public void endOutdoors() {
        glEnable(NEAR_CLIP);
        drawBlended(list(DrawPass.OUTDOORS));
        glDisable(NEAR_CLIP);
        glDisable(GL_SCISSOR_TEST);
    }

    /** Draws the camera's rooms, over all but the ways out of them. */
    public void drawIndoors(OpeningsInView openings) {
        glEnable(GL_DEPTH_TEST);
        if (!openings.exits.isEmpty()) {
            mask.keepExits(openings.exits);
        }
        drawRooms(list(DrawPass.INDOORS));
    }

    /** Covers the view with portal space, by a share from 0 to 1. */
    public void drawPortalSpace(float share, float brightness, float seconds) {
        portalSpace.use();
        glDisable(GL_DEPTH_TEST);
        glUniform4f(portalSpaceState, share, brightness, seconds, width / (float) height);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        screen.draw();
        glDisable(GL_BLEND);
    }

    /** Forgets what was gathered. It may also follow a frame that was cut short. */
    public void end() {
        lists.values().forEach(DrawList::clear);
        setRectClips(false);
        glDisable(NEAR_CLIP);
        glDisable(GL_SCISSOR_TEST);
        glDisable(GL_STENCIL_TEST);
        if (isSmooth) {
            canvas.present();
        }
        glDisable(GL_CULL_FACE);
        glDisable(GL_DEPTH_TEST);
        glBindVertexArray(0);
    }

    @Override
    public void close() {
        List.of(
                        solid,
                        cutOut,
                        blended,
                        blendedCutOut,
                        sky,
                        solidShadow,
                        cutOutShadow,
                        terrain,
                        portalSpace)
                .forEach(Program::close);
        uniforms.close();
        shadows.close();
        canvas.close();
        screen.close();
        mask.close();
        lists.values().forEach(DrawList::close);
    }

    DrawList list(DrawPass pass) {
        return Objects.requireNonNull(lists.get(pass));
    }

    private void aimAtScreen() {
        if (isSmooth) {
            canvas.bind(width, height);
        }
        glViewport(0, 0, width, height);
    }

    private void drawRooms(DrawList list) {
        list.send();
        setRectClips(true);
        drawOpaque(list, solid, cutOut, false);
        drawBlended(list);
        setRectClips(false);
    }

    private void drawBlended(DrawList list) {
        glEnable(GL_BLEND);
        blendedCutOut.use();
        list.drawBlendedCutOuts();
        blended.use();
        glDepthMask(false);
        list.drawBlended();
        glDepthMask(true);
        glDisable(GL_BLEND);
    }

    private static void drawOpaque(
            DrawList list, Program whole, Program holed, boolean onlyCasters) {
        whole.use();
        list.draw(Blend.SOLID, onlyCasters);
        holed.use();
        list.draw(Blend.CUT_OUT, onlyCasters);
    }

    private static void setRectClips(boolean areOn) {
        for (int plane = GL_CLIP_DISTANCE0; plane < NEAR_CLIP; plane++) {
            if (areOn) {
                glEnable(plane);
            } else {
                glDisable(plane);
            }
        }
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
