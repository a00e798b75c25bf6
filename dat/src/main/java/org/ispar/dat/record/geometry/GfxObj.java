package org.ispar.dat.record.geometry;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Vector3;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;
import org.jspecify.annotations.Nullable;

/**
 * One rigid mesh.
 *
 * @param degradeList the simpler meshes that stand in for it at a distance
 */
@Wire
@Opcode(0x01000000)
public record GfxObj(
        DataId id,
        @U32 int flags,
        @Count(Prefix.COMPRESSED) List<DataId> surfaces,
        VertexArray vertexArray,
        @IfSet(GfxObj.HAS_PHYSICS) @Nullable Physics physics,
        Vector3 sortCenter,
        @IfSet(GfxObj.HAS_DRAWING) @Nullable Drawing drawing,
        @IfSet(GfxObj.HAS_DEGRADE_LIST) @Nullable DataId degradeList)
        implements DatRecord {
    static final int HAS_PHYSICS = 1;
    static final int HAS_DRAWING = 2;
    static final int HAS_DEGRADE_LIST = 8;

    /** What things collide with. */
    @Wire
    public record Physics(
            @Count(Prefix.COMPRESSED) Table<@U16 Integer, Polygon> polygons, PhysicsNode tree) {}

    /** What is seen. */
    @Wire
    public record Drawing(
            @Count(Prefix.COMPRESSED) Table<@U16 Integer, Polygon> polygons, DrawingNode tree) {}

    /** Sets the flags by which parts are there. */
    public GfxObj(
            DataId id,
            List<DataId> surfaces,
            VertexArray vertexArray,
            @Nullable Physics physics,
            Vector3 sortCenter,
            @Nullable Drawing drawing,
            @Nullable DataId degradeList) {
        this(
                id,
                (physics == null ? 0 : HAS_PHYSICS)
                        | (drawing == null ? 0 : HAS_DRAWING)
                        | (degradeList == null ? 0 : HAS_DEGRADE_LIST),
                surfaces,
                vertexArray,
                physics,
                sortCenter,
                drawing,
                degradeList);
    }
}
