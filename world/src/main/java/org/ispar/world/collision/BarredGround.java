package org.ispar.world.collision;

import java.util.function.Predicate;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.jspecify.annotations.Nullable;

/**
 * The ground as one character finds it, with the barriers of the houses that it may not enter.
 *
 * @param barredBy whether a house keeps the character out
 */
public record BarredGround(CollisionSource ground, Predicate<ObjectGuid> barredBy)
        implements CollisionSource {
    @Override
    public @Nullable SolidLandblock block(LandblockId id) {
        return ground.block(id);
    }

    @Override
    public boolean bars(CellId cell) {
        var block = ground.block(cell.landblock());
        var house = block == null ? null : block.houseAt(cell);
        return house != null && barredBy.test(house);
    }
}
