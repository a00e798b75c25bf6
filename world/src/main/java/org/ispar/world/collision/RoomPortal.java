package org.ispar.world.collision;

import org.ispar.dat.record.interior.EnvCell;

/** A way out of a room. Cells are given by their number in the landblock. */
record RoomPortal(Facet facet, int from, int to) {
    boolean leadsOutdoors() {
        return to == EnvCell.Portal.OUTDOORS;
    }
}
