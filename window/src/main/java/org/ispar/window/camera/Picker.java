package org.ispar.window.camera;

import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.window.animation.AnimatedModel;
import org.ispar.window.draw.Viewpoint;
import org.ispar.window.entities.EntityRenderer;
import org.ispar.window.entities.EntityRenderers;
import org.ispar.window.models.GpuModel;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * Finds what is under a point of the view. Points are shares of the view's width and height, from
 * its bottom left.
 */
public final class Picker {
    /** Nothing farther can be picked. */
    private static final float REACH = 120;

    /**
     * A coin or a thin leg is hard to hit, so boxes are grown by this many metres, and by a share
     * of their distance.
     */
    private static final float SLACK = 0.08f;

    private static final float SLACK_SHARE = 0.006f;
    private static final float SAME_RAY = 1e-4f;

    private final Viewpoint view;
    private final Camera camera;
    private final EntityRenderers entityRenderers;
    private final Vector3f direction = new Vector3f();
    private final Vector3f point = new Vector3f();
    private final Vector3f localDirection = new Vector3f();
    private final Vector4f projected = new Vector4f();
    private final Vector2f span = new Vector2f();
    private final Matrix4f unproject = new Matrix4f();
    private final Matrix4x3f matrix = new Matrix4x3f();
    private final Quaternionf turn = new Quaternionf();

    /** The last ray that was followed, and how far it is known to pass the land and the walls. */
    private final Vector3f clearFrom = new Vector3f();

    private final Vector3f clearDirection = new Vector3f();
    private float clearMetres;

    public Picker(Viewpoint view, Camera camera, EntityRenderers entityRenderers) {
        this.view = view;
        this.camera = camera;
        this.entityRenderers = entityRenderers;
    }

    /**
     * The player is picked only where nothing else is, since it stands in front of whatever it
     * faces.
     */
    public Optional<ObjectGuid> objectAt(float x, float y, ObjectGuid player) {
        aim(x, y);
        ObjectGuid nearest = null;
        boolean isOnPlayer = false;
        float least = REACH;
        for (var renderer : entityRenderers.renderers()) {
            float metres = metresTo(renderer);
            if (renderer.root().guid().equals(player)) {
                isOnPlayer |= metres < REACH;
            } else if (metres < least) {
                least = metres;
                nearest = renderer.root().guid();
            }
        }
        // Short of the thing, or the floor that it lies on would hide it.
        if (nearest != null && isClear(Math.max(0, least * 0.9f - 0.5f))) {
            return Optional.of(nearest);
        }
        return isOnPlayer ? Optional.of(player) : Optional.empty();
    }

    /** Whether a point is on an object or what it holds, whatever else is there. */
    public boolean isOn(float x, float y, ObjectGuid guid) {
        aim(x, y);
        return entityRenderers.renderers().stream()
                .anyMatch(renderer ->
                        renderer.root().guid().equals(guid) && metresTo(renderer) < REACH);
    }

    public Optional<Position> groundAt(float x, float y) {
        aim(x, y);
        return camera.hit(line(REACH));
    }

    /**
     * The point where an object is drawn, at a share of its height, and its distance as the third
     * value; null if it is out of view.
     */
    public @Nullable Vector3f pointOf(ObjectGuid guid, float height) {
        var renderer = entityRenderers.find(guid);
        var animated = renderer == null || !renderer.isInView() ? null : renderer.animated();
        if (animated == null) {
            return null;
        }
        animated.place.getTranslation(point).add(0, 0, height * animated.height());
        view.viewProjection.transform(projected.set(point, 1));
        return projected.w <= 0
                ? null
                : point.set(
                        0.5f + 0.5f * projected.x / projected.w,
                        0.5f + 0.5f * projected.y / projected.w,
                        view.eye.distance(point));
    }

    private void aim(float x, float y) {
        view.viewProjection
                .invert(unproject)
                .transformProject(direction.set(2 * x - 1, 2 * y - 1, 0.99f))
                .sub(view.eye)
                .normalize();
    }

    /** A resting mouse asks the same again and again, and following a ray is costly. */
    private boolean isClear(float metres) {
        if (!clearFrom.equals(view.eye, SAME_RAY) || !clearDirection.equals(direction, SAME_RAY)) {
            clearFrom.set(view.eye);
            clearDirection.set(direction);
            clearMetres = 0;
        }
        if (metres > clearMetres && camera.hit(line(metres)).isEmpty()) {
            clearMetres = metres;
        }
        return metres <= clearMetres;
    }

    private Vector3 line(float metres) {
        return new Vector3(direction.x, direction.y, direction.z).times(metres);
    }

    private float metresTo(EntityRenderer renderer) {
        var animated = renderer.animated();
        return animated == null || animated.opacity == 0 || renderer.clips().isEmpty()
                ? REACH
                : metresTo(animated);
    }

    private float metresTo(AnimatedModel animated) {
        var parts = animated.gpuModel().parts();
        float slack = SLACK + SLACK_SHARE * animated.centre(point).distance(view.eye);
        if (!isAnyDrawn(parts)) {
            // Such as a portal that is all particles.
            var ball = animated.gpuModel().setup().body().selectionSphere();
            animated.place.transformPosition(
                    point.set(ball.origin().x(), ball.origin().y(), ball.origin().z())
                            .mul(animated.scale));
            return meets(point, ball.radius() * animated.scale + slack)
                    ? Math.max(0, span.x)
                    : REACH;
        }
        float least = REACH;
        if (!meets(point, 2 * animated.radius() + slack)) {
            return least;
        }
        for (int i = 0; i < parts.size(); i++) {
            var min = parts.get(i).min();
            var max = parts.get(i).max();
            animated.meshFrameOf(i, matrix, turn).invert().transformPosition(view.eye, point);
            float grown = slack * matrix.transformDirection(direction, localDirection).length();
            if (parts.get(i).isDrawn()
                    && Intersectionf.intersectRayAab(
                            point.x,
                            point.y,
                            point.z,
                            localDirection.x,
                            localDirection.y,
                            localDirection.z,
                            min.x - grown,
                            min.y - grown,
                            min.z - grown,
                            max.x + grown,
                            max.y + grown,
                            max.z + grown,
                            span)
                    && span.x > 0) {
                least = Math.min(least, span.x);
            }
        }
        return least;
    }

    /** With no stream, since a resting mouse asks it of every model many times a second. */
    private static boolean isAnyDrawn(List<GpuModel.Part> parts) {
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i).isDrawn()) {
                return true;
            }
        }
        return false;
    }

    private boolean meets(Vector3f centre, float radius) {
        return Intersectionf.intersectRaySphere(view.eye, direction, centre, radius * radius, span);
    }
}
