package org.ispar.window.draw;

import org.ispar.core.space.Vector3;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * What everything that submits itself to a frame needs, with scratch values so that none of them
 * allocates.
 */
public final class FrameContext {
    public final Viewpoint view;
    public final DrawList list;
    public final Lighting lighting;
    public final InstanceStyle style = new InstanceStyle();
    public final Matrix4x3f matrix = new Matrix4x3f();
    public final Quaternionf turn = new Quaternionf();
    public final Vector3f point = new Vector3f();

    public FrameContext(Viewpoint view, DrawList list, Lighting lighting) {
        this.view = view;
        this.list = list;
        this.lighting = lighting;
    }

    /** Turns the scratch matrix to the camera, as far as a mesh may. */
    public void face(Facing facing, @Nullable Vector3 flatNormal) {
        facing.turn(matrix, view.ahead, flatNormal, point, turn);
    }
}
