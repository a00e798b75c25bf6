package org.ispar.world.runtime;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.protocol.message.movement.InterpretedMotionBuilder;
import org.ispar.protocol.message.movement.MotionAction;
import org.ispar.protocol.message.movement.MoveFlags;
import org.ispar.protocol.message.movement.MoveParameters;
import org.ispar.protocol.message.movement.MovementKind;
import org.ispar.protocol.message.movement.TurnParameters;

/** The movements that a server sends. */
final class TestMoves {
    static final MovementKind STAND = keep(MotionCommand.READY, 1);
    static final MovementKind RUN = keep(MotionCommand.RUN_FORWARD, 1);

    /** As ACE's defaults: stop 0.6 m off, and run if it is over 15 m. */
    static final MoveFlags USUAL =
            MoveFlags.CAN_WALK.with(MoveFlags.CAN_RUN).with(MoveFlags.MOVE_TOWARDS);

    private TestMoves() {}

    static InterpretedMotionBuilder keys() {
        return new InterpretedMotionBuilder().actions(List.of());
    }

    static MovementKind of(InterpretedMotionBuilder keys) {
        return new MovementKind.Interpreted(MotionStance.NON_COMBAT, keys.build());
    }

    static MovementKind keep(MotionCommand command, float speed) {
        return of(keys().forward(command).forwardSpeed(speed));
    }

    static MovementKind gesture(MotionCommand command, int stamp) {
        return of(keys().actions(List.of(MotionAction.of(command, stamp, false, 1))));
    }

    static MovementKind goTo(Position place, MoveFlags flags) {
        return new MovementKind.MoveToPosition(
                0, MotionStance.NON_COMBAT, place.cell(), place.origin(), parameters(flags), 1);
    }

    static MovementKind chase(ObjectGuid target, Position lastSeen, MoveFlags flags) {
        return new MovementKind.MoveToObject(
                0,
                MotionStance.HAND_COMBAT,
                target,
                lastSeen.cell(),
                lastSeen.origin(),
                parameters(flags),
                1);
    }

    static MovementKind turnTo(float heading) {
        return new MovementKind.TurnToHeading(
                0, MotionStance.NON_COMBAT, new TurnParameters(USUAL, 1, heading));
    }

    static MovementKind face(ObjectGuid target, float otherwise) {
        return new MovementKind.TurnToObject(
                0, MotionStance.NON_COMBAT, target, otherwise, new TurnParameters(USUAL, 1, 0));
    }

    private static MoveParameters parameters(MoveFlags flags) {
        return new MoveParameters(flags, 0.6f, 10, Float.MAX_VALUE, 1, 15, 270);
    }
}
