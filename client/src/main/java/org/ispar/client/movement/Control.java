package org.ispar.client.movement;

import org.ispar.core.space.Vector3;
import org.ispar.world.collision.BodyState;
import org.ispar.world.collision.Flat;
import org.ispar.world.collision.Obstruction;
import org.ispar.world.collision.Physics;

/**
 * What the body does for one frame.
 *
 * @param velocity metres a second; it counts only on the ground
 * @param turn degrees a second, clockwise
 * @param seconds how long; less than a frame to end exactly on a spot or a heading
 */
record Control(HeldKeys keys, Vector3 velocity, float turn, float seconds) {
    static final float FRAME_SECONDS = 1f / 32;

    static final Control IDLE = new Control(HeldKeys.NONE, Vector3.ZERO, 0, FRAME_SECONDS);

    /** A body that makes less than this part of the headway that it tries for has stalled. */
    private static final float HEADWAY = 0.3f;

    /** The body after all or part of this frame. */
    BodyState apply(Physics physics, BodyState from, float elapsed) {
        var start = from.position();
        var turned = turn == 0 ? start : start.facing(start.heading() + turn * elapsed);
        var flight = from.flight();
        return flight != null
                ? physics.fly(turned, flight, elapsed)
                : physics.walk(from.at(turned), velocity.times(elapsed));
    }

    boolean stalled(BodyState from, BodyState to) {
        var wanted = Flat.of(velocity.times(seconds));
        return !from.isAirborne()
                && !to.isAirborne()
                && to.obstruction() != Obstruction.NONE
                && from.position().offsetTo(to.position()).dot(wanted)
                        < HEADWAY * wanted.dot(wanted);
    }
}
