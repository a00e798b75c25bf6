package org.ispar.client.movement;

import java.util.List;
import java.util.Set;
import org.ispar.client.abilities.MoveKey;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.core.wire.terms.HoldKey;
import org.ispar.protocol.message.movement.RawMotionBuilder;
import org.ispar.world.motion.Intent;
import org.ispar.world.motion.Pace;

/**
 * The keys that are held, and the speeds that they give. Each axis is 1 for ahead, right or
 * clockwise, -1 or 0.
 */
record HeldKeys(int forward, int sidestep, int turn, boolean running) {
    static final HeldKeys NONE = new HeldKeys(0, 0, 0, true);

    private static final float BACKWARDS = 0.65f;

    /** A sidestep goes at half the speed of a walk. */
    private static final float SIDESTEP_RATE = 0.5f * Pace.USUAL.walk() / Pace.SIDESTEP;

    private static final float FASTEST_SIDESTEP_RATE = 3;

    static HeldKeys of(Set<MoveKey> held) {
        var keys =
                new HeldKeys(
                        axis(held, MoveKey.FORWARD, MoveKey.BACKWARD),
                        axis(held, MoveKey.STEP_RIGHT, MoveKey.STEP_LEFT),
                        axis(held, MoveKey.TURN_RIGHT, MoveKey.TURN_LEFT),
                        !held.contains(MoveKey.WALK));
        return keys.leavesTheSpot() || keys.turn != 0 ? keys : NONE;
    }

    boolean leavesTheSpot() {
        return forward != 0 || sidestep != 0;
    }

    /** The motion that they show, as the server works it out for onlookers. */
    Intent.Steer shown(float runRate) {
        float rate = running ? runRate : 1;
        var command =
                forward == 0
                        ? MotionCommand.READY
                        : forward > 0 && running
                                ? MotionCommand.RUN_FORWARD
                                : MotionCommand.WALK_FORWARD;
        float speed = forward == 0 ? 1 : forward > 0 ? rate : -BACKWARDS * rate;
        return new Intent.Steer(
                command,
                speed,
                sidestep * Math.min(SIDESTEP_RATE * rate, FASTEST_SIDESTEP_RATE),
                turn * turnRate());
    }

    /** Metres a second in the body's own frame. No mix of keys is faster than running. */
    Vector3 velocity(Speeds speeds) {
        var shown = shown(speeds.runRate());
        float pace =
                forward == 0
                        ? 0
                        : shown.command().equals(MotionCommand.RUN_FORWARD)
                                ? speeds.pace().run()
                                : speeds.pace().walk();
        var velocity = new Vector3(shown.sidestep() * Pace.SIDESTEP, shown.speed() * pace, 0);
        float fastest = speeds.fastest();
        return velocity.length() > fastest ? velocity.normalized().times(fastest) : velocity;
    }

    /** How fast a turn would be, in degrees a second. */
    float turnSpeed() {
        return (float) Math.toDegrees(Pace.TURN * turnRate());
    }

    static boolean isPeaceful(MotionStance stance) {
        return stance.equals(MotionStance.NON_COMBAT) || stance.equals(MotionStance.NONE);
    }

    RawMotionBuilder onTheWire(MotionStance stance) {
        var hold = running ? HoldKey.RUN : HoldKey.NONE;
        var motion = new RawMotionBuilder().actions(List.of());
        if (running) {
            motion.holdKey(hold);
        }
        if (!isPeaceful(stance)) {
            motion.stance(stance);
        }
        if (forward != 0) {
            motion.forward(forward > 0 ? MotionCommand.WALK_FORWARD : MotionCommand.WALK_BACKWARDS)
                    .forwardHoldKey(hold);
        }
        if (sidestep != 0) {
            motion.sidestep(
                            sidestep > 0
                                    ? MotionCommand.SIDESTEP_RIGHT
                                    : MotionCommand.SIDESTEP_LEFT)
                    .sidestepHoldKey(hold);
        }
        if (turn != 0) {
            motion.turn(turn > 0 ? MotionCommand.TURN_RIGHT : MotionCommand.TURN_LEFT)
                    .turnHoldKey(hold);
        }
        return motion;
    }

    private float turnRate() {
        return running ? Pace.RUNNING_TURN : 1;
    }

    private static int axis(Set<MoveKey> held, MoveKey more, MoveKey less) {
        return (held.contains(more) ? 1 : 0) - (held.contains(less) ? 1 : 0);
    }
}
