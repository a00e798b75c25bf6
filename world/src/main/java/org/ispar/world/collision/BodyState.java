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
 * @param against what its very last step ran into, along which the next one sets off
 */
public record BodyState(
        Position position, @Nullable Vector3 flight, Obstruction obstruction, Barrier against) {
    public static BodyState standing(Position position) {
        return new BodyState(position, null, Obstruction.NONE, Barrier.NONE);
    }

    public static BodyState flying(Position position, Vector3 velocity) {
        return new BodyState(position, velocity, Obstruction.NONE, Barrier.NONE);
    }

    public BodyState at(Position other) {
        return new BodyState(other, flight, obstruction, against);
    }

    public boolean isAirborne() {
        return flight != null;
    }
}
