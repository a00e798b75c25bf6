package org.ispar.window.draw;

import static org.lwjgl.opengl.GL33C.GL_ALWAYS;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_CLAMP;
import static org.lwjgl.opengl.GL33C.GL_EQUAL;
import static org.lwjgl.opengl.GL33C.GL_KEEP;
import static org.lwjgl.opengl.GL33C.GL_LEQUAL;
import static org.lwjgl.opengl.GL33C.GL_POLYGON_OFFSET_FILL;
import static org.lwjgl.opengl.GL33C.GL_REPLACE;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glColorMask;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glDepthRange;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glPolygonOffset;
import static org.lwjgl.opengl.GL33C.glStencilFunc;
import static org.lwjgl.opengl.GL33C.glStencilOp;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import org.ispar.window.gpu.GlCounters;
import org.ispar.window.gpu.Program;
import org.ispar.window.gpu.StreamTriangles;

/**
 * Draws the openings between rooms and the open air into depth and stencil, never into colour. This
 * keeps what overlaps a room from outside, such as a tree or a hill, out of the room's picture.
 */
final class PortalMask implements AutoCloseable {
    private final Program program;
    private final StreamTriangles openings;

    PortalMask(GlCounters counters) {
        program = new Program(counters, "opening", "OPENING");
        openings = new StreamTriangles(counters);
    }

    /** Confines drawing to where the doorways can be seen, and forgets the depth there. */
    void enterDoorways(FloatArrayList triangles) {
        openings.send(triangles);
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_ALWAYS, 1, 1);
        glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
        // A cellar's hatch may be level with the ground, and must win.
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(-1, -4);
        draw();
        glDisable(GL_POLYGON_OFFSET_FILL);

        glStencilFunc(GL_EQUAL, 1, 1);
        glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
        glDepthFunc(GL_ALWAYS);
        glDepthRange(1, 1);
        draw();
        glDepthRange(0, 1);
        glDepthFunc(GL_LEQUAL);
    }

    /**
     * Gives the doorways their own depth, so that smoke in front shows and smoke behind doesn't.
     */
    void leaveDoorways() {
        draw();
        glDisable(GL_STENCIL_TEST);
    }

    /** Forgets all depth, but keeps the picture in the ways out from what is drawn behind them. */
    void keepExits(FloatArrayList triangles) {
        glClear(GL_DEPTH_BUFFER_BIT);
        openings.send(triangles);
        draw();
    }

    @Override
    public void close() {
        program.close();
        openings.close();
    }

    private void draw() {
        program.use();
        glColorMask(false, false, false, false);
        glDisable(GL_CULL_FACE);
        // The camera passes through doorways, so they come nearer than the near plane.
        glEnable(GL_DEPTH_CLAMP);
        openings.draw();
        glDisable(GL_DEPTH_CLAMP);
        glEnable(GL_CULL_FACE);
        glColorMask(true, true, true, false);
    }
}
