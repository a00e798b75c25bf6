package org.ispar.client.movement;

import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.world.collision.BodyState;
import org.ispar.world.collision.Physics;

/**
 * The physics of a place that the client knows nothing of: nothing is in the way, and a jump comes
 * down at the height that it left.
 */
record NoGeometry(float floor) implements Physics {
    @Override
    public BodyState walk(BodyState from, Vector3 offset) {
        return BodyState.standing(from.position().movedBy(offset));
    }

    @Override
    public BodyState fly(Position from, Vector3 velocity, float seconds) {
        var pull = new Vector3(0, 0, -GRAVITY * seconds);
        var to = from.movedBy(velocity.plus(pull.times(0.5f)).times(seconds));
        var origin = to.origin();
        return origin.z() > floor || velocity.z() > 0
                ? BodyState.flying(to, velocity.plus(pull))
                : BodyState.standing(
                        new Position(
                                to.cell(),
                                new Vector3(origin.x(), origin.y(), floor),
                                to.rotation()));
    }

    @Override
    public boolean isSupported(Position place) {
        return true;
    }
}
