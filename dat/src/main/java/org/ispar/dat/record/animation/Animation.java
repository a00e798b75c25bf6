package org.ispar.dat.record.animation;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/**
 * A run of poses. Its rate is in the motion table that plays it.
 *
 * @param steps how far the whole object moves in each frame; empty unless {@link #HAS_STEPS}
 */
@Wire
@Opcode(0x03000000)
public record Animation(
        DataId id, @U32 int flags, int partCount, List<Frame> steps, List<AnimationFrame> frames)
        implements DatRecord {
    public static final int HAS_STEPS = 1;

    /** Sets the flags and the count of parts from the frames, of which there is at least one. */
    public Animation(DataId id, List<Frame> steps, List<AnimationFrame> frames) {
        this(id, steps.isEmpty() ? 0 : HAS_STEPS, frames.getFirst().parts().size(), steps, frames);
    }

    static Animation read(WireReader in) {
        var id = in.dataId();
        int flags = in.i32();
        int partCount = in.i32();
        int frameCount = in.i32();
        return new Animation(
                id,
                flags,
                partCount,
                in.list(
                        (flags & HAS_STEPS) == 0 ? 0 : frameCount,
                        AnimationFrame.FRAME_SIZE,
                        WireReader::frame),
                in.list(frameCount, 4, pose -> AnimationFrame.read(pose, partCount)));
    }

    void write(WireWriter out) {
        if (steps.size() != ((flags & HAS_STEPS) == 0 ? 0 : frames.size())) {
            throw new IllegalArgumentException(
                    "the steps of " + id + " don't fit its flags and frames");
        }
        out.dataId(id).i32(flags).i32(partCount).i32(frames.size());
        steps.forEach(out::frame);
        frames.forEach(pose -> pose.write(out, partCount));
    }
}
