package org.ispar.world.runtime.content;

import java.util.Map;
import java.util.Set;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.world.motion.LoadedGround;

/**
 * What entities need of one landblock, read in full so that using it never waits for a disk.
 *
 * @param dungeonViews for each room that can't be seen from outside, the rooms in sight from it,
 *     itself among them
 */
public record Landblock(
        LandblockId id, LoadedGround ground, Map<CellId, Set<CellId>> dungeonViews) {
    /** Stands in for a landblock that is missing or can't be read. */
    public static Landblock blank(LandblockId id) {
        return new Landblock(id, LoadedGround.UNKNOWN, Map.of());
    }
}
