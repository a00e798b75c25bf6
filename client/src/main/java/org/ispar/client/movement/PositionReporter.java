package org.ispar.client.movement;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.ispar.client.action.TaskHost;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.protocol.message.movement.AutonomousPosition;
import org.ispar.protocol.message.movement.Jump;
import org.ispar.protocol.message.movement.MotionAction;
import org.ispar.protocol.message.movement.MoveToState;
import org.ispar.protocol.message.movement.ReportStamps;
import org.ispar.world.collision.BodyState;
import org.ispar.world.motion.Gesture;
import org.jspecify.annotations.Nullable;

/**
 * Tells the server how the body moves: its keys when they change, and its position now and then.
 */
final class PositionReporter {
    private static final long INTERVAL_NANOS = 1_000_000_000;

    /** A body that scrambles in a pit leaves and meets the ground in every frame. */
    private static final long SHORTEST_INTERVAL_NANOS = 200_000_000;

    private final TaskHost host;
    private final Supplier<@Nullable ReportStamps> stamps;
    private @Nullable HeldKeys announced = HeldKeys.NONE;
    private @Nullable BodyState reported;
    private long reportedNanos;
    private int gestures;

    PositionReporter(TaskHost host, Supplier<@Nullable ReportStamps> stamps) {
        this.host = host;
        this.stamps = stamps;
    }

    /** The body sets off from a place that the server knows. */
    void setOff(Position known, long nanos) {
        reported = BodyState.standing(known);
        reportedNanos = nanos;
    }

    /**
     * Reports a moving body if a second has passed, it is in another cell, or it has left or met
     * the ground.
     */
    void positionIfDue(BodyState body, long nanos) {
        if (reported == null || (reported.isAirborne() && !body.isAirborne())) {
            position(body, nanos);
            return;
        }
        boolean eventful =
                reported.isAirborne() != body.isAirborne()
                        || !reported.position().cell().equals(body.position().cell());
        if (nanos - reportedNanos >= (eventful ? SHORTEST_INTERVAL_NANOS : INTERVAL_NANOS)) {
            positionIfNew(body, nanos);
        }
    }

    void positionIfNew(BodyState body, long nanos) {
        if (reported == null
                || !reported.position().equals(body.position())
                || reported.isAirborne() != body.isAirborne()) {
            position(body, nanos);
        }
    }

    void position(BodyState body, long nanos) {
        var current = stamps.get();
        if (current != null) {
            host.send(new AutonomousPosition(body.position(), current, !body.isAirborne()));
            reported = body;
            reportedNanos = nanos;
        }
    }

    void keysIfNew(HeldKeys keys, MotionStance stance, BodyState body) {
        var current = stamps.get();
        if (current != null && !keys.equals(announced)) {
            host.send(
                    new MoveToState(
                            keys.onTheWire(stance).build(),
                            body.position(),
                            current,
                            body.isAirborne() ? 0 : MoveToState.GROUNDED));
            announced = keys;
        }
    }

    void pose(MotionCommand motion, BodyState body) {
        var current = stamps.get();
        if (current != null) {
            var keys =
                    Objects.requireNonNullElse(announced, HeldKeys.NONE)
                            .onTheWire(MotionStance.NON_COMBAT);
            if (Gesture.isOneShot(motion)) {
                keys.actions(List.of(MotionAction.of(motion, ++gestures, true, 1)));
            } else {
                keys.forward(motion);
            }
            host.send(
                    new MoveToState(keys.build(), body.position(), current, MoveToState.GROUNDED));
        }
    }

    void jump(float power, BodyState body, Vector3 velocity) {
        var current = stamps.get();
        if (current != null) {
            host.send(new Jump(power, velocity, body.position(), current));
            reported = body;
        }
    }

    /** The server has set the body's motion itself, and so takes no key to be held. */
    void overruled() {
        announced = HeldKeys.NONE;
    }

    /** The next keys are told whatever they are. */
    void repeatKeys() {
        announced = null;
    }
}
