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
public final class Gathering {
    public final Viewpoint view;
    public final DrawList list;
    public final Lighting lighting;
    public final Finish finish = new Finish();
    public final Matrix4x3f matrix = new Matrix4x3f();
    public final Quaternionf turn = new Quaternionf();
    public final Vector3f point = new Vector3f();

    public Gathering(Viewpoint view, DrawList list, Lighting lighting) {
        this.view = view;
        this.list = list;
        this.lighting = lighting;
    }

    /**
     * Turns the scratch matrix upright and to the camera, where it is. Meshes that do this are
     * modelled across x and z.
     */
    public void faceViewer(@Nullable Vector3 flatNormal) {
        float scale = matrix.getScale(point).x;
        matrix.getTranslation(point);
        matrix.translation(point)
                .rotateZ((float) Math.atan2(-view.ahead.x, view.ahead.y))
                .rotateX((float) Math.asin(view.ahead.z))
                .scale(scale);
        if (flatNormal != null) {
            matrix.rotate(
                    turn.rotationTo(flatNormal.x(), flatNormal.y(), flatNormal.z(), 0, -1, 0));
        }
    }
}
