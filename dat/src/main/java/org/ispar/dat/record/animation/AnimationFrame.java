package org.ispar.dat.record.animation;

import java.util.List;
import org.ispar.core.space.Frame;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.Wire;

/** One pose: each part's frame in the object's space, and what happens as the pose passes. */
@Wire
public record AnimationFrame(List<Frame> parts, List<Hook> hooks) {
    /** The bytes of one frame. */
    static final int FRAME_SIZE = 28;

    /** Reads a pose of as many parts as its Setup or Animation has. */
    public static AnimationFrame read(WireReader in, int partCount) {
        return new AnimationFrame(
                in.list(partCount, FRAME_SIZE, WireReader::frame),
                in.list(in.i32(), 8, Hook::read));
    }

    void write(WireWriter out) {
        parts.forEach(out::frame);
        out.i32(hooks.size());
        hooks.forEach(hook -> Hook.write(out, hook));
    }

    /** Writes a pose, which must have as many parts as its Setup or Animation. */
    public void write(WireWriter out, int partCount) {
        if (parts.size() != partCount) {
            throw new IllegalArgumentException(
                    "a pose has " + parts.size() + " parts, not " + partCount);
        }
        write(out);
    }
}
