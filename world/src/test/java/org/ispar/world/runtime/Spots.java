package org.ispar.world.runtime;

import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;

/** The places and guids that the tests speak of. */
final class Spots {
    static final ObjectGuid PLAYER = new ObjectGuid(0x5000_0001);
    static final ObjectGuid RAT = new ObjectGuid(0x8000_0001);
    static final ObjectGuid SWORD = new ObjectGuid(0x8000_0002);
    static final ObjectGuid CHEST = new ObjectGuid(0x8000_0003);
    static final ObjectGuid PACK = new ObjectGuid(0x8000_0004);

    static final LandblockId VILLAGE = new LandblockId(0xA9, 0xB4);
    static final Position SQUARE = at(96, 96);
    static final Position WELL = at(100, 96);
    static final Position NEXT_DOOR = at(196, 96);
    static final Position OUT_OF_SIGHT = at(2 * 192 + 4, 96);
    static final Position OUTPOST = in(new LandblockId(0x7D, 0x64).cell(1), 5, 5, 0);

    private Spots() {}

    /**
     * Metres from the village's corner, in whichever landblock that is; at height 0, facing north.
     */
    static Position at(float east, float north) {
        return in(VILLAGE.cell(1), 0, 0, 0).movedBy(new Vector3(east, north, 0));
    }

    static Position in(CellId cell, float x, float y, float z) {
        return new Position(cell, new Vector3(x, y, z), Quaternion.IDENTITY);
    }
}
