package org.ispar.client.movement;

import org.ispar.core.space.Quaternion;
import org.ispar.world.collision.BodyState;

/** Keys that are held down. */
record Steering(HeldKeys keys) implements BodyDriver {
    @Override
    public Control next(BodyState body, Speeds speeds, long nanos) {
        float turn = keys.turn() * keys.turnSpeed();
        var midway =
                Quaternion.ofHeading(body.position().heading() + turn * Control.FRAME_SECONDS / 2);
        return new Control(keys, midway.rotate(keys.velocity(speeds)), turn, Control.FRAME_SECONDS);
    }

    @Override
    public boolean isAnnounced() {
        return true;
    }

    @Override
    public boolean persists() {
        return true;
    }
}
