package org.ispar.window.draw;

import org.ispar.world.runtime.view.WorldOrigin;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * The camera of one frame, in the scene's space: metres from the corner of the origin's landblock,
 * with z up.
 */
public final class Viewpoint {
    /** Shadows are drawn within this many metres of what the camera looks at. */
    public static final float SHADOW_METRES = 48;

    private static final float FIELD_OF_VIEW = (float) Math.toRadians(52);
    private static final float NEAR = 0.15f;
    private static final float FAR = 2400;

    /** What would cover under some three pixels of a full-HD screen is not drawn. */
    private static final float SMALLEST_ANGLE = 0.0015f;

    public final Vector3f eye = new Vector3f();
    public final Vector3f focus = new Vector3f();
    public final Vector3f ahead = new Vector3f(0, 1, 0);
    public final Matrix4f viewProjection = new Matrix4f();
    private final FrustumIntersection frustum = new FrustumIntersection();
    private WorldOrigin origin = WorldOrigin.UNKNOWN;
    private float range = FAR;

    public WorldOrigin origin() {
        return origin;
    }

    public void setOrigin(WorldOrigin newOrigin) {
        origin = newOrigin;
    }

    /** Nothing farther than this is drawn, since the fog hides it. */
    public void setRange(float metres) {
        range = metres;
    }

    /** Takes up the eye and direction that have been set. */
    public void update(float aspect) {
        viewProjection
                .setPerspective(FIELD_OF_VIEW, aspect, NEAR, FAR)
                .lookAt(
                        eye.x,
                        eye.y,
                        eye.z,
                        eye.x + ahead.x,
                        eye.y + ahead.y,
                        eye.z + ahead.z,
                        0,
                        0,
                        1);
        frustum.set(viewProjection);
    }

    public boolean sees(Vector3f centre, float radius) {
        float metres = eye.distance(centre);
        return metres - radius < range
                && radius > metres * SMALLEST_ANGLE
                && frustum.testSphere(centre, radius);
    }

    public boolean isInShadowRange(Vector3f centre, float radius) {
        return focus.distance(centre) - radius < SHADOW_METRES;
    }
}
