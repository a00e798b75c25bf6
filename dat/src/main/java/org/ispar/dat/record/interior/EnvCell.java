package org.ispar.dat.record.interior;

import java.util.List;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Frame;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.U8;
import org.ispar.core.wire.layout.Using;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.geometry.StaticObject;
import org.jspecify.annotations.Nullable;

/**
 * One room in the world. Its frame, and those of its objects, are in the landblock's space.
 *
 * @param cellStruct which of its Environment's shapes it has
 * @param visibleCells the low 16 bits of each cell that can be seen from it
 * @param restriction the house that says who may enter
 */
@Wire
@Opcode(0x0100)
public record EnvCell(
        CellId id,
        @U32 int flags,
        CellId idAgain,
        @U8 int surfaceCount,
        @U8 int portalCount,
        @U16 int visibleCellCount,
        @Count(by = "surfaceCount") List<@Using(ShortIds.OfSurface.class) DataId> surfaces,
        @Using(ShortIds.OfEnvironment.class) DataId environment,
        @U16 int cellStruct,
        Frame frame,
        @Count(by = "portalCount") List<Portal> portals,
        @Count(by = "visibleCellCount") List<@U16 Integer> visibleCells,
        @IfSet(EnvCell.HAS_OBJECTS) @Nullable List<StaticObject> objects,
        @IfSet(EnvCell.HAS_RESTRICTION) @Nullable ObjectGuid restriction)
        implements DatRecord {
    static final int SEEN_OUTSIDE = 1;
    static final int HAS_OBJECTS = 2;
    static final int HAS_RESTRICTION = 8;

    /**
     * An opening to another cell.
     *
     * @param otherCell the low 16 bits of its id, or {@link #OUTDOORS}
     * @param otherPortal the index of the portal that leads back
     */
    @Wire
    public record Portal(
            @U16 int flags, @U16 int polygonId, @U16 int otherCell, @U16 int otherPortal) {
        public static final int OUTDOORS = 0xFFFF;

        /** A flag: the polygons on both sides are the same. */
        public static final int EXACT_MATCH = 1;

        /** A flag: the portal's own cell is in front of its polygon. */
        public static final int OWN_CELL_IN_FRONT = 2;
    }

    /** An unrestricted room, with its counts and flags set. */
    public EnvCell(
            CellId id,
            boolean seenOutside,
            List<DataId> surfaces,
            DataId environment,
            int cellStruct,
            Frame frame,
            List<Portal> portals,
            List<Integer> visibleCells,
            List<StaticObject> objects) {
        this(
                id,
                (seenOutside ? SEEN_OUTSIDE : 0) | (objects.isEmpty() ? 0 : HAS_OBJECTS),
                id,
                surfaces.size(),
                portals.size(),
                visibleCells.size(),
                surfaces,
                environment,
                cellStruct,
                frame,
                portals,
                visibleCells,
                objects.isEmpty() ? null : objects,
                null);
    }

    /** Whether the open air can be seen from it. */
    public boolean isSeenOutside() {
        return (flags & SEEN_OUTSIDE) != 0;
    }

    /** Its furniture, if any. */
    public List<StaticObject> objectsOrNone() {
        return objects == null ? List.of() : objects;
    }
}
