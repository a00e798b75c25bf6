package org.ispar.dat.record.land;

import java.util.List;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Frame;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.geometry.StaticObject;
import org.jspecify.annotations.Nullable;

/**
 * What stands on a landblock.
 *
 * @param cellCount how many EnvCells it has, numbered from 0x0100
 * @param restrictions by outdoor cell, the house that says who may enter
 */
@Wire
@Opcode(0xFFFE)
public record LandBlockInfo(
        CellId id,
        int cellCount,
        List<StaticObject> objects,
        @U16 int buildingCount,
        @U16 int flags,
        @Count(by = "buildingCount") List<Building> buildings,
        @IfSet(1) @Nullable @Count(Prefix.HASH_16) Table<CellId, ObjectGuid> restrictions)
        implements DatRecord {
    /** The low 16 bits of its id. */
    public static final int CELL = 0xFFFE;

    /** The outside of a building. */
    @Wire
    public record Building(DataId model, Frame frame, int leafCount, List<Portal> portals) {}

    /**
     * A way into a building, with flags as an EnvCell's portal has them.
     *
     * @param otherCell the low 16 bits of the room's id
     * @param visibleCells likewise, of each room that can be seen through it
     */
    @Wire
    public record Portal(
            @U16 int flags,
            @U16 int otherCell,
            @U16 int otherPortal,
            @Aligned @Count(Prefix.U16) List<@U16 Integer> visibleCells) {}

    /** With no restrictions. */
    public LandBlockInfo(
            CellId id, int cellCount, List<StaticObject> objects, List<Building> buildings) {
        this(id, cellCount, objects, buildings.size(), 0, buildings, null);
    }
}
