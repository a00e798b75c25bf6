package org.ispar.practice.assets.rig;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Vector3;
import org.ispar.practice.assets.shape.Mesh;

/** Parts that hang from one another by joints. A parent comes before its children. */
public final class Rig {
    /** The parent of a bone that hangs from nothing. */
    public static final int ROOT = -1;

    /** A part, modelled around its joint, which lies at an offset from its parent's. */
    public record Bone(int parent, Vector3 offset, Mesh mesh) {}

    private final List<Bone> bones;
    private final List<List<Vector3>> extremes;

    private Rig(List<Bone> bones, List<List<Vector3>> extremes) {
        this.bones = List.copyOf(bones);
        this.extremes = extremes;
    }

    /**
     * A rig whose lowest point rests on the ground in every pose, so feet neither sink nor float.
     */
    public static Rig standing(List<Bone> bones) {
        return new Rig(bones, bones.stream().map(bone -> bone.mesh.bounds().corners()).toList());
    }

    /** A rig whose roots stay where they are put. */
    public static Rig fixed(Bone... bones) {
        return new Rig(List.of(bones), List.of());
    }

    public List<Bone> bones() {
        return bones;
    }

    /** Where each part is, in the object's space. */
    public List<Frame> frames(Pose pose) {
        var frames = new ArrayList<Frame>(bones.size());
        for (var bone : bones) {
            var local = new Frame(bone.offset, pose.rotation(frames.size()));
            frames.add(bone.parent == ROOT ? local : frames.get(bone.parent).toOuter(local));
        }
        var shift = pose.shift().minus(new Vector3(0, 0, lowest(frames)));
        frames.replaceAll(frame -> new Frame(frame.origin().plus(shift), frame.rotation()));
        return frames;
    }

    /** All parts together, in a pose. */
    public Mesh posed(Pose pose) {
        return assembled(frames(pose));
    }

    /** All parts together, each at its frame. */
    public Mesh assembled(List<Frame> frames) {
        return Mesh.times(bones.size(), i -> bones.get(i).mesh.in(frames.get(i)));
    }

    private float lowest(List<Frame> frames) {
        float lowest = extremes.isEmpty() ? 0 : Float.MAX_VALUE;
        for (int i = 0; i < extremes.size(); i++) {
            var frame = frames.get(i);
            var up = frame.rotation().inverse().rotate(new Vector3(0, 0, 1));
            for (var corner : extremes.get(i)) {
                lowest = Math.min(lowest, frame.origin().z() + up.dot(corner));
            }
        }
        return lowest;
    }
}
