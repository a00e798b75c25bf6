package org.ispar.dat.record.animation;

import java.util.List;
import org.ispar.core.space.Vector3;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.U8;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/**
 * How one motion is played: its clips in turn, and how it moves the object meanwhile.
 *
 * @param traits {@link #ENDS_MODIFIERS} and {@link #ONLY_FROM_DEFAULT}
 * @param velocity metres a second, in the object's space
 * @param omega radians a second about each axis
 */
@Wire
public record MotionData(
        @U8 int clipCount,
        @U8 int traits,
        @Aligned @U8 int flags,
        @Count(by = "clipCount") List<Clip> clips,
        @IfSet(MotionData.HAS_VELOCITY) @Nullable Vector3 velocity,
        @IfSet(MotionData.HAS_OMEGA) @Nullable Vector3 omega) {
    public static final int ENDS_MODIFIERS = 1;
    public static final int ONLY_FROM_DEFAULT = 2;

    static final int HAS_VELOCITY = 1;
    static final int HAS_OMEGA = 2;

    /** Sets the count and the flags by what is there. */
    public MotionData(
            int traits, List<Clip> clips, @Nullable Vector3 velocity, @Nullable Vector3 omega) {
        this(
                clips.size(),
                traits,
                (velocity == null ? 0 : HAS_VELOCITY) | (omega == null ? 0 : HAS_OMEGA),
                clips,
                velocity,
                omega);
    }
}
