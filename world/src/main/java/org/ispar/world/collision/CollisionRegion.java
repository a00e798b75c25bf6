package org.ispar.world.collision;

import java.util.Map;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.jspecify.annotations.Nullable;

/** The sites around one landblock, all read: using them never waits. */
public record CollisionRegion(
        LandblockId centre, boolean isDungeon, Map<LandblockId, SolidLandblock> sites)
        implements CollisionSource {
    @Override
    public @Nullable SolidLandblock site(LandblockId id) {
        return sites.get(id);
    }

    /** Whether it is the region that {@link CollisionCache#around} gives for a cell. */
    public boolean isAround(CellId cell) {
        return cell.landblock().equals(centre)
                && isDungeon == (sites.containsKey(centre) && sites.get(centre).shutsIn(cell));
    }

    /** Whether the DATs have a cell, as far as this region knows. */
    public boolean has(CellId cell) {
        var site = sites.get(cell.landblock());
        return site != null && site.has(cell);
    }
}
