package org.ispar.window.models;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.List;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.Placement;
import org.ispar.dat.pose.Poses;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.dat.record.texture.Surface;
import org.ispar.window.draw.Batch;
import org.ispar.window.draw.DrawList;
import org.ispar.window.draw.Facing;
import org.ispar.window.draw.InstanceStyle;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A model on the GPU, shared by all that look alike. */
public final class GpuModel {
    /** One surface of a part. */
    record Piece(Batch batch, int layer, Surface surface) {}

    /** One mesh, with its box. */
    public record Part(
            List<Piece> pieces,
            Vector3f min,
            Vector3f max,
            Vector3 scale,
            Facing facing,
            @Nullable Vector3 flatNormal) {
        public void submit(DrawList list, Matrix4x3f place, InstanceStyle style) {
            for (int i = 0; i < pieces.size(); i++) {
                var piece = pieces.get(i);
                list.add(piece.batch, place, piece.layer, piece.surface, style);
            }
        }

        public boolean isDrawn() {
            return !pieces.isEmpty();
        }
    }

    private final Setup setup;
    private final List<Part> parts;
    private final float[] restingPose;
    private final Vector3f centre = new Vector3f();
    private final Vector3f size = new Vector3f();

    GpuModel(Setup setup, List<Part> parts) {
        this.setup = setup;
        this.parts = parts;
        this.restingPose = pose(Placement.RESTING);
        measure();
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
        min.add(max, centre).mul(0.5f);
        max.sub(min, size);
    }
}
