package org.ispar.window.models;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.List;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.Placement;
import org.ispar.dat.pose.Poses;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.window.draw.Facing;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.draw.Piece;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A model on the GPU, shared by all that look alike. */
public final class GpuModel {
    /** One level of detail of a part. */
    public record Level(
            List<Piece> pieces, Facing facing, @Nullable Vector3 flatNormal, float untilMetres) {
        static final Level NOTHING = new Level(List.of(), Facing.UNSTATED, null, 0);

        /** At the frame's scratch matrix, in its scratch style. */
        public void submit(FrameContext frame) {
            for (int i = 0; i < pieces.size(); i++) {
                frame.add(pieces.get(i));
            }
        }

        public boolean isDrawn() {
            return !pieces.isEmpty();
        }
    }

    /** One part, with the box of its nearest level. */
    public record Part(List<Level> levels, Vector3f min, Vector3f max, Vector3 scale) {
        private static final float USUAL_PARTICLE_METRES = 100;

        /** What is drawn from a distance, which has been divided by the object's scale. */
        public Level levelAt(float metres) {
            for (int i = 0; i < levels.size(); i++) {
                if (metres < levels.get(i).untilMetres * Math.abs(scale.z())) {
                    return levels.get(i);
                }
            }
            return Level.NOTHING;
        }

        public Level closeUp() {
            return levelAt(0);
        }

        public boolean isDrawn() {
            return closeUp().isDrawn();
        }

        /** From how far away an emitter of this mesh is drawn. */
        public float particleMetres() {
            float until = levels.isEmpty() ? 0 : levels.getLast().untilMetres;
            return Float.isInfinite(until)
                    ? USUAL_PARTICLE_METRES
                    : until - DetailLevel.FULL_DETAIL_METRES;
        }
    }

    private final Setup setup;
    private final List<Part> parts;
    private final float animationMetres;
    private final float[] restingPose;
    private final Vector3f centre = new Vector3f();
    private final Vector3f size = new Vector3f();
    private final float radius;

    GpuModel(Setup setup, List<Part> parts, float animationMetres) {
        this.animationMetres = animationMetres;
        this.setup = setup;
        this.parts = parts;
        this.restingPose = pose(Placement.RESTING);
        measure();
        this.radius = size.length() / 2;
    }

    public Setup setup() {
        return setup;
    }

    public List<Part> parts() {
        return parts;
    }

    /** Shared, so not to be changed; laid out as {@link Poses} says. */
    public float[] restingPose() {
        return restingPose;
    }

    /** The middle of its box at rest. */
    public Vector3f centre() {
        return centre;
    }

    /** The sides of that box. */
    public Vector3f size() {
        return size;
    }

    /** Half that box's diagonal. */
    public float radius() {
        return radius;
    }

    /** How far from its origin its default animation takes any part. */
    public float animationMetres() {
        return animationMetres;
    }

    /** Multiplies a matrix by one part's frame in a pose. */
    public static Matrix4x3f applyPart(
            Matrix4x3f place, float[] pose, int part, float scale, Quaternionf scratch) {
        int at = part * Poses.FLOATS_PER_PART;
        return place.translate(pose[at] * scale, pose[at + 1] * scale, pose[at + 2] * scale)
                .rotate(scratch.set(pose[at + 4], pose[at + 5], pose[at + 6], pose[at + 3]));
    }

    /** Multiplies a matrix by a frame. */
    public static Matrix4x3f apply(Matrix4x3f place, Frame frame, Quaternionf scratch) {
        var turn = frame.rotation();
        return place.translate(frame.origin().x(), frame.origin().y(), frame.origin().z())
                .rotate(scratch.set(turn.x(), turn.y(), turn.z(), turn.w()));
    }

    private float[] pose(Placement placement) {
        var still = setup.placement(placement);
        var pose = new FloatArrayList();
        for (int part = 0; part < parts.size(); part++) {
            var frame =
                    still != null && part < still.parts().size()
                            ? still.parts().get(part)
                            : Frame.IDENTITY;
            var at = frame.origin();
            var turn = frame.rotation();
            pose.addElements(
                    pose.size(),
                    new float[] {at.x(), at.y(), at.z(), turn.w(), turn.x(), turn.y(), turn.z()});
        }
        return pose.toFloatArray();
    }

    private void measure() {
        var min = new Vector3f();
        var max = new Vector3f();
        var low = new Vector3f();
        var high = new Vector3f();
        for (int i = 0; i < parts.size(); i++) {
            var part = parts.get(i);
            applyPart(new Matrix4x3f(), restingPose, i, 1, new Quaternionf())
                    .scale(part.scale.x(), part.scale.y(), part.scale.z())
                    .transformAab(part.min, part.max, low, high);
            min.min(low);
            max.max(high);
        }
        if (parts.stream().noneMatch(Part::isDrawn)) {
            // Such as a portal, which is all particles.
            var ball = setup.body().selectionSphere();
            min.set(ball.origin().x(), ball.origin().y(), ball.origin().z());
            max.set(min).add(low.set(ball.radius()));
            min.sub(low);
        }
        min.add(max, centre).mul(0.5f);
        max.sub(min, size);
    }
}
