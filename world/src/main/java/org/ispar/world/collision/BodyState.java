package org.ispar.world.collision;

import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.jspecify.annotations.Nullable;

/**
 * Where a move ended.
 *
 * @param flight the velocity of a body that is off the ground, in metres a second; null on the
 *     ground
 * @param obstruction the last thing that was in its way, even if it slid past
 */
public record BodyState(Position position, @Nullable Vector3 flight, Obstruction obstruction) {
    public static BodyState standing(Position position) {
        return new BodyState(position, null, Obstruction.NONE);
    }

    public boolean isAirborne() {
        return flight != null;
    }
}
