package org.ispar.protocol.message.movement;

import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.Placement;
import org.ispar.core.wire.Stamp;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/**
 * A position with its stamps. Each part of the rotation that a flag marks as zero is left off the
 * wire.
 */
@Wire
public record PositionPack(
        @U32 int flags,
        Position position,
        @Nullable Vector3 velocity,
        @Nullable Placement placement,
        Stamp instanceStamp,
        Stamp positionStamp,
        Stamp teleportStamp,
        Stamp forcePositionStamp) {
    private static final int HAS_VELOCITY = 0x1;
    private static final int HAS_PLACEMENT = 0x2;
    private static final int GROUNDED = 0x4;
    private static final int NO_W = 0x8;
    private static final int NO_X = 0x10;
    private static final int NO_Y = 0x20;
    private static final int NO_Z = 0x40;

    /** Sets the flags of the two optional fields from the fields themselves. */
    public PositionPack {
        flags &= ~(HAS_VELOCITY | HAS_PLACEMENT);
        flags |= (velocity == null ? 0 : HAS_VELOCITY) | (placement == null ? 0 : HAS_PLACEMENT);
    }

    /** The pack that a server writes, with the four of the object's stamps that belong in it. */
    public static PositionPack of(
            Position position,
            boolean grounded,
            @Nullable Vector3 velocity,
            @Nullable Placement placement,
            Stamps stamps) {
        var rotation = position.rotation();
        int flags =
                (grounded ? GROUNDED : 0)
                        | ifZero(rotation.w(), NO_W)
                        | ifZero(rotation.x(), NO_X)
                        | ifZero(rotation.y(), NO_Y)
                        | ifZero(rotation.z(), NO_Z);
        return new PositionPack(
                flags,
                position,
                velocity,
                placement,
                stamps.instance(),
                stamps.position(),
                stamps.teleport(),
                stamps.forcePosition());
    }

    public boolean isGrounded() {
        return (flags & GROUNDED) != 0;
    }

    static PositionPack read(WireReader in) {
        int flags = in.i32();
        var position =
                new Position(
                        in.cell(),
                        in.vector(),
                        new Quaternion(
                                part(in, flags & NO_W),
                                part(in, flags & NO_X),
                                part(in, flags & NO_Y),
                                part(in, flags & NO_Z)));
        var velocity = (flags & HAS_VELOCITY) != 0 ? in.vector() : null;
        var placement = (flags & HAS_PLACEMENT) != 0 ? Placement.of(in.i32()) : null;
        return new PositionPack(
                flags,
                position,
                velocity,
                placement,
                in.stamp(),
                in.stamp(),
                in.stamp(),
                in.stamp());
    }

    void write(WireWriter out) {
        var rotation = position.rotation();
        out.i32(flags).cell(position.cell()).vector(position.origin());
        writePart(out, NO_W, rotation.w());
        writePart(out, NO_X, rotation.x());
        writePart(out, NO_Y, rotation.y());
        writePart(out, NO_Z, rotation.z());
        if (velocity != null) {
            out.vector(velocity);
        }
        if (placement != null) {
            out.i32(placement.value());
        }
        out.stamp(instanceStamp)
                .stamp(positionStamp)
                .stamp(teleportStamp)
                .stamp(forcePositionStamp);
    }

    private void writePart(WireWriter out, int omitted, float part) {
        if ((flags & omitted) == 0) {
            out.f32(part);
        }
    }

    private static float part(WireReader in, int omitted) {
        return omitted == 0 ? in.f32() : 0;
    }

    private static int ifZero(float part, int flag) {
        return part == 0 ? flag : 0;
    }
}
