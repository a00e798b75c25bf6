package org.ispar.world.runtime;

import java.util.Objects;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.protocol.message.movement.InterpretedMotion;
import org.ispar.protocol.message.movement.MoveFlags;
import org.ispar.protocol.message.movement.MoveParameters;
import org.ispar.protocol.message.movement.MovementKind;
import org.ispar.world.motion.Gesture;
import org.ispar.world.motion.Intent;
import org.ispar.world.motion.MotionState;
import org.jspecify.annotations.Nullable;

/** Reads a movement message as what it tells a body to do. */
final class MovementOrders {
    private static final float BACKWARDS = -0.65f;

    /** An order at no speed would never end. */
    private static final float SLOWEST = 0.01f;

    private static final int GESTURE_HALF_TURN = 0x4000;

    private MovementOrders() {}

    /** What a movement tells a body to do; null if its numbers mean nothing. */
    static @Nullable Intent intentOf(MovementKind movement) {
        return switch (movement) {
            case MovementKind.Interpreted held ->
                    keys(held.state(), (held.options() & MovementKind.STANDING_LONG_JUMP) != 0);
            case MovementKind.MoveToObject order ->
                    moveTo(
                            order.target(),
                            order.cell(),
                            order.origin(),
                            order.parameters(),
                            order.runRate());
            case MovementKind.MoveToPosition order ->
                    moveTo(
                            ObjectGuid.NONE,
                            order.cell(),
                            order.origin(),
                            order.parameters(),
                            order.runRate());
            case MovementKind.TurnToObject order ->
                    turnTo(order.target(), order.heading(), order.parameters().speed());
            case MovementKind.TurnToHeading order ->
                    turnTo(
                            ObjectGuid.NONE,
                            order.parameters().heading(),
                            order.parameters().speed());
            case MovementKind.Bare _ -> Intent.STAND;
        };
    }

    static MotionStance stanceOf(MovementKind movement, MotionStance present) {
        var stance =
                movement instanceof MovementKind.Interpreted held && held.state().stance() != null
                        ? held.state().stance()
                        : movement.stance();
        if (!stance.equals(MotionStance.NONE)) {
            return stance;
        }
        return movement instanceof MovementKind.Interpreted || present.equals(MotionStance.NONE)
                ? MotionStance.NON_COMBAT
                : present;
    }

    /** A motion with a movement's one-shots added, but for those that the entity has played. */
    static MotionState withGestures(
            MotionState motion, MovementKind movement, LiveEntity entity, long nanos) {
        if (!(movement instanceof MovementKind.Interpreted held)) {
            return motion;
        }
        var result = motion;
        var forward = held.state().forward();
        if (forward != null && Gesture.isOneShot(forward)) {
            result = result.with(new Gesture(forward, orOne(held.state().forwardSpeed()), nanos));
        }
        for (var action : held.state().actions()) {
            int apart = action.stamp() - entity.gestureStamp;
            boolean newer = Math.abs(apart) < GESTURE_HALF_TURN ? apart > 0 : apart < 0;
            if ((entity.gestureStamp < 0 || newer) && Float.isFinite(action.speed())) {
                entity.gestureStamp = action.stamp();
                result = result.with(new Gesture(action.command(), action.speed(), nanos));
            }
        }
        return result;
    }

    private static @Nullable Intent keys(InterpretedMotion state, boolean windingUp) {
        var command = Objects.requireNonNullElse(state.forward(), MotionCommand.READY);
        float speed = orOne(state.forwardSpeed());
        float sidestep =
                signed(
                        state.sidestep(),
                        MotionCommand.SIDESTEP_RIGHT,
                        MotionCommand.SIDESTEP_LEFT,
                        state.sidestepSpeed());
        float turn =
                signed(
                        state.turn(),
                        MotionCommand.TURN_RIGHT,
                        MotionCommand.TURN_LEFT,
                        state.turnSpeed());
        if (!Float.isFinite(speed + sidestep + turn)) {
            return null;
        }
        if (windingUp || Gesture.isOneShot(command)) {
            return new Intent.Steer(MotionCommand.READY, 1, windingUp ? 0 : sidestep, turn);
        }
        return command.equals(MotionCommand.WALK_BACKWARDS)
                ? new Intent.Steer(MotionCommand.WALK_FORWARD, speed * BACKWARDS, sidestep, turn)
                : new Intent.Steer(command, speed, sidestep, turn);
    }

    private static float signed(
            @Nullable MotionCommand command,
            MotionCommand right,
            MotionCommand left,
            @Nullable Float speed) {
        return right.equals(command) ? orOne(speed) : left.equals(command) ? -orOne(speed) : 0;
    }

    private static @Nullable Intent moveTo(
            ObjectGuid target, CellId cell, Vector3 origin, MoveParameters how, float runRate) {
        var flags = how.flags();
        boolean finite =
                origin.isFinite()
                        && Float.isFinite(
                                how.speed()
                                        + runRate
                                        + how.distanceToObject()
                                        + how.minDistance()
                                        + how.heading());
        // A server may leave the cell out when it names the object.
        if (!finite || (target.isNone() && !cell.isPossible())) {
            return null;
        }
        boolean away = flags.has(MoveFlags.MOVE_AWAY);
        return new Intent.MoveTo(
                target,
                new Position(cell, origin, Quaternion.IDENTITY),
                away && !flags.has(MoveFlags.MOVE_TOWARDS)
                        ? Float.POSITIVE_INFINITY
                        : how.distanceToObject(),
                flags.has(MoveFlags.USE_SPHERES),
                away ? how.minDistance() : 0,
                how.failDistance() > 0 ? how.failDistance() : Float.POSITIVE_INFINITY,
                runBeyond(how),
                Math.max(how.speed(), SLOWEST),
                runRate > SLOWEST ? runRate : 1,
                flags.has(MoveFlags.USE_FINAL_HEADING) ? how.heading() : null);
    }

    private static float runBeyond(MoveParameters how) {
        if (how.flags().has(MoveFlags.CAN_CHARGE)) {
            return 0;
        }
        if (!how.flags().has(MoveFlags.CAN_RUN)) {
            return Float.POSITIVE_INFINITY;
        }
        return how.flags().has(MoveFlags.CAN_WALK) ? how.walkRunThreshold() : 0;
    }

    private static @Nullable Intent turnTo(ObjectGuid target, float heading, float speed) {
        return Float.isFinite(heading + speed)
                ? new Intent.TurnTo(target, heading, Math.max(speed, SLOWEST))
                : null;
    }

    private static float orOne(@Nullable Float speed) {
        return speed == null ? 1 : speed;
    }
}
