package org.ispar.world.collision;

import java.util.Map;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.jspecify.annotations.Nullable;

/** The landblocks around one landblock, all read: using them never waits. */
public record CollisionRegion(
        LandblockId centre, boolean isDungeon, Map<LandblockId, SolidLandblock> blocks)
        implements CollisionSource {
    @Override
    public @Nullable SolidLandblock block(LandblockId id) {
        return blocks.get(id);
    }

    /** Whether it is the region that {@link CollisionCache#around} gives for a cell. */
    public boolean isAround(CellId cell) {
        return cell.landblock().equals(centre)
                && isDungeon == (blocks.containsKey(centre) && blocks.get(centre).shutsIn(cell));
    }

    /** See {@link SolidLandblock#located}. */
    public Position located(Position place, Collider collider) {
        var block = blocks.get(place.cell().landblock());
        return block == null ? place : block.located(place, collider);
    }

    /** Whether the DATs have a cell, as far as this region knows. */
    public boolean has(CellId cell) {
        var block = blocks.get(cell.landblock());
        return block != null && block.has(cell);
    }
}
