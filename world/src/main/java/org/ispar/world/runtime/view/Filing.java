package org.ispar.world.runtime.view;

import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;

/**
 * Where an entity is filed on the map, in metres from the map's south-west corner.
 *
 * @param drift how far from there it may be before it is filed again
 */
public record Filing(float east, float north, float drift) {
    /** The runtime files a mover again before it has gone this far. */
    public static final float MAX_DRIFT = 8;

    public static Filing of(Position position, boolean moves) {
        var landblock = position.cell().landblock();
        return new Filing(
                landblock.x() * LandblockId.SIZE + position.origin().x(),
                landblock.y() * LandblockId.SIZE + position.origin().y(),
                moves ? MAX_DRIFT : 0);
    }
}
