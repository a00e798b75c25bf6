package org.ispar.window.rooms;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import org.ispar.core.identity.LandblockId;
import org.ispar.window.draw.ScreenRect;
import org.ispar.window.draw.Viewpoint;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Tells where the portals of one landblock are on the screen. */
final class PortalProjector {
    /** An eye this near a portal's plane is in the opening, and sees both sides whole. */
    private static final float IN_OPENING_METRES = 0.02f;

    /** What is nearer than this, or behind the eye, is cut off before it is projected. */
    private static final float NEAREST_METRES = 0.001f;

    /** In the landblock's space. */
    final Vector3f eye = new Vector3f();

    private final Vector3f corner = new Vector3f();
    private final Matrix4f toScreen = new Matrix4f();
    private final Vector4f from = new Vector4f();
    private final Vector4f to = new Vector4f();
    private final ScreenRect rect = new ScreenRect();
    private float nearestMetres;

    void aim(Viewpoint view, LandblockId landblock) {
        corner.set(view.origin().eastOf(landblock), view.origin().northOf(landblock), 0);
        view.eye.sub(corner, eye);
        view.viewProjection.translate(corner, toScreen);
    }

    /**
     * The part of a rectangle in which one can look through a portal. The result is scratch.
     *
     * @param side 1 to look out of the portal's room, and -1 to look into it
     */
    ScreenRect project(RoomOpening portal, int side, ScreenRect within) {
        float depth = side * portal.depthOf(eye);
        nearestMetres = 0;
        if (Math.abs(depth) < IN_OPENING_METRES
                && portal.isWithin(2 * IN_OPENING_METRES, eye.x, eye.y, eye.z)) {
            return rect.fill().intersect(within);
        }
        rect.clear();
        if (!(depth > 0)) {
            return rect;
        }
        nearestMetres = Float.MAX_VALUE;
        toScreen.transform(to.set(portal.corners[portal.corners.length - 1], 1));
        for (var point : portal.corners) {
            from.set(to);
            toScreen.transform(to.set(point, 1));
            if ((from.w < NEAREST_METRES) != (to.w < NEAREST_METRES)) {
                from.lerp(to, (NEAREST_METRES - from.w) / (to.w - from.w));
                rect.addPoint(from.x / NEAREST_METRES, from.y / NEAREST_METRES);
            }
            if (to.w >= NEAREST_METRES) {
                rect.addPoint(to.x / to.w, to.y / to.w);
            }
            nearestMetres = Math.min(nearestMetres, Math.max(0, to.w));
        }
        return rect.intersect(within);
    }

    /** How far ahead the portal that was last projected begins. */
    float nearestMetres() {
        return nearestMetres;
    }

    /** Adds a portal as triangles in the scene. */
    void addTriangles(RoomOpening portal, FloatArrayList target) {
        for (int i = 1; i + 1 < portal.corners.length; i++) {
            add(portal.corners[0], target);
            add(portal.corners[i], target);
            add(portal.corners[i + 1], target);
        }
    }

    private void add(Vector3f point, FloatArrayList target) {
        target.add(point.x + corner.x);
        target.add(point.y + corner.y);
        target.add(point.z);
    }
}
