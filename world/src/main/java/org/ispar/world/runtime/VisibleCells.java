package org.ispar.world.runtime;

import java.util.Set;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.world.runtime.content.Land;
import org.jspecify.annotations.Nullable;

/**
 * The cells that the server counts as in the player's sight.
 *
 * @param centre the middle of the 3 × 3 landblocks; null while the player's place is unknown
 * @param rooms in a dungeon, the only cells in sight
 * @param outdoors out of doors, the land, whose caves and cellars are out of sight
 */
record VisibleCells(@Nullable LandblockId centre, @Nullable Set<CellId> rooms, Land outdoors) {
    /** With no player to measure from, nothing can be known to be out of sight. */
    static final VisibleCells UNKNOWN = new VisibleCells(null, null, Land.NONE);

    static VisibleCells from(CellId player, Land land) {
        return new VisibleCells(
                player.landblock(),
                land.dungeonViewFrom(player),
                player.isOutdoors() ? land : Land.NONE);
    }

    boolean isKnown() {
        return centre != null;
    }

    boolean covers(CellId cell) {
        if (rooms != null) {
            return rooms.contains(cell);
        }
        return centre == null
                || (centre.stepsTo(cell.landblock()) <= 1
                        && (cell.isOutdoors() || outdoors.dungeonViewFrom(cell) == null));
    }
}
