package org.ispar.practice.describe;

import org.ispar.core.space.Position;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.wire.terms.HoldKey;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.movement.InterpretedMotionBuilder;
import org.ispar.protocol.message.movement.MoveFlags;
import org.ispar.protocol.message.movement.MoveParameters;
import org.ispar.protocol.message.movement.MovementKind;
import org.ispar.protocol.message.movement.RawMotion;

/** Builds the movement data that other players are sent. */
public final class MovementDescriptions {
    /** What ACE allows a body that it sends somewhere. */
    public static final MoveFlags USUAL = MoveFlags.of(0x1EE0F);

    private static final float WALK_RUN_THRESHOLD = 1;
    private static final float BACKWARDS = -0.65f;
    private static final float SIDESTEP_PER_WALK = 3.12f / 1.25f / 2;
    private static final float MAX_SIDESTEP = 3;
    private static final float RUNNING_TURN = 1.5f;

    private MovementDescriptions() {}

    public static MovementKind toObject(
            ServerPlayer player, Thing target, float reach, float failDistance) {
        var at = target.position();
        var parameters =
                new MoveParameters(
                        USUAL.with(MoveFlags.CAN_CHARGE),
                        reach,
                        0,
                        failDistance,
                        1,
                        WALK_RUN_THRESHOLD,
                        0);
        return new MovementKind.MoveToObject(
                0,
                player.stance(),
                target.guid(),
                at.cell(),
                at.origin(),
                parameters,
                player.runRate());
    }

    /** At a share of the base speed of running or of walking. */
    public static MovementKind toPlace(
            Creature creature, Position goal, boolean running, float speed) {
        var flags = running ? USUAL.with(MoveFlags.CAN_CHARGE) : USUAL.without(MoveFlags.CAN_RUN);
        var parameters =
                new MoveParameters(
                        flags.without(MoveFlags.USE_SPHERES),
                        0.1f,
                        0,
                        Float.MAX_VALUE,
                        speed,
                        WALK_RUN_THRESHOLD,
                        0);
        return new MovementKind.MoveToPosition(
                0, creature.stance(), goal.cell(), goal.origin(), parameters, 1);
    }

    /**
     * The motion that a player's held keys give. Left and backwards are right and forwards at a
     * negative speed.
     */
    public static MovementKind ofKeys(ServerPlayer player, RawMotion keys) {
        boolean running = HoldKey.RUN.equals(keys.holdKey());
        float speed = running ? player.runRate() : 1;
        var state = new InterpretedMotionBuilder().stance(player.stance()).actions(keys.actions());
        var forward = keys.forward();
        if (MotionCommand.WALK_FORWARD.equals(forward)) {
            state.forward(running ? MotionCommand.RUN_FORWARD : MotionCommand.WALK_FORWARD)
                    .forwardSpeed(speed);
        } else if (MotionCommand.WALK_BACKWARDS.equals(forward)) {
            state.forward(MotionCommand.WALK_FORWARD).forwardSpeed(BACKWARDS * speed);
        } else if (forward != null) {
            state.forward(forward);
        }
        if (keys.sidestep() != null) {
            float rate = Math.min(MAX_SIDESTEP, speed * SIDESTEP_PER_WALK);
            state.sidestep(MotionCommand.SIDESTEP_RIGHT)
                    .sidestepSpeed(
                            MotionCommand.SIDESTEP_LEFT.equals(keys.sidestep()) ? -rate : rate);
        }
        if (keys.turn() != null) {
            float rate = running ? RUNNING_TURN : 1;
            state.turn(MotionCommand.TURN_RIGHT)
                    .turnSpeed(MotionCommand.TURN_LEFT.equals(keys.turn()) ? -rate : rate);
        }
        return new MovementKind.Interpreted(player.stance(), state.build());
    }
}
