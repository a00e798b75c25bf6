package org.ispar.dat.record.geometry;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.ParentLocation;
import org.ispar.core.terms.Placement;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.animation.AnimationFrame;
import org.jspecify.annotations.Nullable;

/**
 * An object made of meshes, with its size, lights and default behaviour.
 *
 * @param parents for each part, its parent or -1; empty unless {@link #HAS_PARENTS}
 * @param scales for each part, its scale; empty unless {@link #HAS_SCALES}
 * @param holdingLocations where it holds other objects
 * @param placements still poses, whose frames are in the object's space
 */
@Wire(builder = true)
@Opcode(0x02000000)
public record Setup(
        DataId id,
        @U32 int flags,
        List<DataId> parts,
        List<Integer> parents,
        List<Vector3> scales,
        Table<ParentLocation, Mount> holdingLocations,
        Table<ParentLocation, Mount> connectionPoints,
        Table<Placement, AnimationFrame> placements,
        Body body,
        Table<Integer, Light> lights,
        Defaults defaults)
        implements DatRecord {
    public static final int HAS_PARENTS = 1;
    public static final int HAS_SCALES = 2;
    public static final int FREE_HEADING = 4;

    /** Things collide with the physics trees of its parts, not with its cylinders or spheres. */
    public static final int HAS_PHYSICS_TREES = 8;

    private static final Vector3 UNSCALED = new Vector3(1, 1, 1);

    /** A frame on one part, or on the whole object if the part is -1. */
    @Wire
    public record Mount(int part, Frame frame) {}

    /** The object's size, and the shapes that stand for it. */
    @Wire
    public record Body(
            List<Cylinder> cylinders,
            List<Sphere> spheres,
            float height,
            float radius,
            float stepUpHeight,
            float stepDownHeight,
            Sphere sortingSphere,
            Sphere selectionSphere) {}

    /** A light that the object carries, of an ARGB colour, reaching {@code falloff} metres. */
    @Wire
    public record Light(
            Frame frame, @U32 int color, float intensity, float falloff, float coneAngle) {}

    /** What the object plays and uses unless the server says otherwise. */
    @Wire
    public record Defaults(
            DataId animation,
            DataId script,
            DataId motionTable,
            DataId soundTable,
            DataId scriptTable) {
        public static final Defaults NONE =
                new Defaults(DataId.NONE, DataId.NONE, DataId.NONE, DataId.NONE, DataId.NONE);
    }

    /** A still pose; a missing one falls back on placement 0. */
    public @Nullable AnimationFrame placement(Placement wanted) {
        var pose = placements.find(wanted);
        return pose != null ? pose : placements.find(Placement.DEFAULT);
    }

    /** The scale of one part's mesh. */
    public Vector3 scaleOf(int part) {
        return part < scales.size() ? scales.get(part) : UNSCALED;
    }

    static Setup read(WireReader in) {
        var id = in.dataId();
        int flags = in.i32();
        var parts = in.list(in.i32(), 4, WireReader::dataId);
        int count = parts.size();
        return new Setup(
                id,
                flags,
                parts,
                in.list((flags & HAS_PARENTS) == 0 ? 0 : count, 4, WireReader::i32),
                in.list((flags & HAS_SCALES) == 0 ? 0 : count, 12, WireReader::vector),
                table(in, ParentLocation::of, SetupMountCodec::read),
                table(in, ParentLocation::of, SetupMountCodec::read),
                table(in, Placement::of, pose -> AnimationFrame.read(pose, count)),
                SetupBodyCodec.read(in),
                table(in, Integer::valueOf, SetupLightCodec::read),
                SetupDefaultsCodec.read(in));
    }

    void write(WireWriter out) {
        int count = parts.size();
        if (parents.size() != ((flags & HAS_PARENTS) == 0 ? 0 : count)
                || scales.size() != ((flags & HAS_SCALES) == 0 ? 0 : count)) {
            throw new IllegalArgumentException(
                    "the parents or scales of " + id + " don't fit its flags and parts");
        }
        out.dataId(id).i32(flags).i32(count);
        parts.forEach(out::dataId);
        parents.forEach(out::i32);
        scales.forEach(out::vector);
        table(out, holdingLocations, ParentLocation::value, SetupMountCodec::write);
        table(out, connectionPoints, ParentLocation::value, SetupMountCodec::write);
        table(out, placements, Placement::value, (to, pose) -> pose.write(to, count));
        SetupBodyCodec.write(out, body);
        table(out, lights, Integer::intValue, SetupLightCodec::write);
        SetupDefaultsCodec.write(out, defaults);
    }

    private static <K, V> Table<K, V> table(
            WireReader in, IntFunction<K> key, Function<WireReader, V> value) {
        return new Table<>(
                0, in.list(in.i32(), 8, row -> Map.entry(key.apply(row.i32()), value.apply(row))));
    }

    private static <K, V> void table(
            WireWriter out,
            Table<K, V> table,
            ToIntFunction<K> key,
            BiConsumer<WireWriter, V> value) {
        out.i32(table.entries().size());
        for (var entry : table.entries()) {
            value.accept(out.i32(key.applyAsInt(entry.getKey())), entry.getValue());
        }
    }
}
