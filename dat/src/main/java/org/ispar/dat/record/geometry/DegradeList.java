package org.ispar.dat.record.geometry;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/** The levels of detail of a mesh, nearest first. */
@Wire
@Opcode(0x11000000)
public record DegradeList(DataId id, List<Level> levels) implements DatRecord {
    /**
     * One level.
     *
     * @param gfxObj the mesh, or none where nothing is drawn
     * @param mode 1 as it stands; 2 turned to face the viewer; 3, 4 and 5 likewise, about x, y or z
     *     only
     */
    @Wire
    public record Level(
            DataId gfxObj, int mode, float minDistance, float idealDistance, float maxDistance) {}
}
