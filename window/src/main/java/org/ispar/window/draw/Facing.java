package org.ispar.window.draw;

import org.ispar.core.space.Vector3;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** How a mesh turns to the camera. The axes are the mesh's own. */
public enum Facing {
    /** It has no list of levels to say. */
    UNSTATED,
    FIXED,
    VIEWER,
    ABOUT_X,
    ABOUT_Y,
    ABOUT_Z;

    /** Meshes that turn are modelled across x and z, unless they are flat in another plane. */
    private static final Vector3 FRONT = new Vector3(0, -1, 0);

    /** By the mode of a level of detail. */
    public static Facing ofMode(int mode) {
        return switch (mode) {
            case 2 -> VIEWER;
            case 3 -> ABOUT_X;
            case 4 -> ABOUT_Y;
            case 5 -> ABOUT_Z;
            default -> FIXED;
        };
    }

    /** A flat particle is a sprite, unless its mesh says otherwise. */
    public Facing ofParticle(boolean isFlat) {
        return this == UNSTATED && isFlat ? VIEWER : this;
    }

    /** Turns a mesh's matrix, where it is, to a camera that looks along {@code ahead}. */
    void turn(
            Matrix4x3f matrix,
            Vector3f ahead,
            @Nullable Vector3 flatNormal,
            Vector3f point,
            Quaternionf turn) {
        var front = flatNormal == null ? FRONT : flatNormal;
        switch (this) {
            case UNSTATED, FIXED -> {}
            case VIEWER -> {
                float scale = matrix.getScale(point).x;
                matrix.translation(matrix.getTranslation(point))
                        .rotateZ((float) Math.atan2(-ahead.x, ahead.y))
                        .rotateX((float) Math.asin(ahead.z))
                        .scale(scale)
                        .rotate(turn.rotationTo(front.x(), front.y(), front.z(), 0, -1, 0));
            }
            case ABOUT_X -> swivel(matrix, 0, ahead, front, point);
            case ABOUT_Y -> swivel(matrix, 1, ahead, front, point);
            case ABOUT_Z -> swivel(matrix, 2, ahead, front, point);
        }
    }

    private static void swivel(
            Matrix4x3f matrix, int axis, Vector3f ahead, Vector3 front, Vector3f point) {
        matrix.getColumn(axis, point).normalize();
        float x = point.x;
        float y = point.y;
        float z = point.z;
        // Where its back points, less the part along the axis, is to be brought round to ahead.
        var back = matrix.transformDirection(point.set(front.x(), front.y(), front.z()).negate());
        float along = back.dot(x, y, z);
        back.sub(along * x, along * y, along * z);
        float cosine = back.dot(ahead);
        float sine = back.cross(ahead).dot(x, y, z);
        matrix.getTranslation(point);
        matrix.rotateLocal((float) Math.atan2(sine, cosine), x, y, z).setTranslation(point);
    }
}
