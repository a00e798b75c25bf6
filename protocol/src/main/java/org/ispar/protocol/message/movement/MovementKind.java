package org.ispar.protocol.message.movement;

import org.ispar.core.identity.CellId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionStance;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.U8;
import org.ispar.core.wire.layout.Using;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/**
 * What a body does: it follows its keys, or moves to a goal. A byte before the case's fields tells
 * which.
 */
@Wire
public sealed interface MovementKind {
    /** The bit of {@link #options} for a body that keeps next to its target. */
    int STICKY = 0x1;

    /** The bit of {@link #options} for a body that is winding up a jump from a stand. */
    int STANDING_LONG_JUMP = 0x2;

    /** The byte that tells the case. */
    default int type() {
        return switch (this) {
            case Interpreted _ -> 0;
            case MoveToObject _ -> 6;
            case MoveToPosition _ -> 7;
            case TurnToObject _ -> 8;
            case TurnToHeading _ -> 9;
            case Bare bare -> bare.type;
        };
    }

    int options();

    MotionStance stance();

    /** Goes, steps and turns as the state says, until told otherwise. */
    @Wire
    record Interpreted(
            @U8 int options,
            @Using(StanceIndex.class) MotionStance stance,
            InterpretedMotion state,
            @IfSet(value = 0x1, in = "options") @Nullable ObjectGuid stickyTarget)
            implements MovementKind {
        public Interpreted(MotionStance stance, InterpretedMotion state) {
            this(0, stance, state, null);
        }
    }

    /** Moves to an object, or for where it last was if the client doesn't know it. */
    @Wire
    record MoveToObject(
            @U8 int options,
            @Using(StanceIndex.class) MotionStance stance,
            ObjectGuid target,
            CellId cell,
            Vector3 origin,
            MoveParameters parameters,
            float runRate)
            implements MovementKind {}

    /** Moves to a point. */
    @Wire
    record MoveToPosition(
            @U8 int options,
            @Using(StanceIndex.class) MotionStance stance,
            CellId cell,
            Vector3 origin,
            MoveParameters parameters,
            float runRate)
            implements MovementKind {}

    /** Turns to an object, or to the heading if the client doesn't know it. */
    @Wire
    record TurnToObject(
            @U8 int options,
            @Using(StanceIndex.class) MotionStance stance,
            ObjectGuid target,
            float heading,
            TurnParameters parameters)
            implements MovementKind {}

    /** Turns to the heading in the parameters. */
    @Wire
    record TurnToHeading(
            @U8 int options,
            @Using(StanceIndex.class) MotionStance stance,
            TurnParameters parameters)
            implements MovementKind {}

    /** Any other type. The game uses 1 to 5 within itself, and they have no fields on the wire. */
    @Wire
    record Bare(@U8 int type, @U8 int options, @Using(StanceIndex.class) MotionStance stance)
            implements MovementKind {}

    static MovementKind read(WireReader in) {
        int type = in.u8();
        return switch (type) {
            case 0 -> MovementKindInterpretedCodec.read(in);
            case 6 -> MovementKindMoveToObjectCodec.read(in);
            case 7 -> MovementKindMoveToPositionCodec.read(in);
            case 8 -> MovementKindTurnToObjectCodec.read(in);
            case 9 -> MovementKindTurnToHeadingCodec.read(in);
            default -> new Bare(type, in.u8(), StanceIndex.read(in));
        };
    }

    static void write(WireWriter out, MovementKind movement) {
        switch (movement) {
            case Interpreted each -> MovementKindInterpretedCodec.write(out.u8(each.type()), each);
            case MoveToObject each ->
                    MovementKindMoveToObjectCodec.write(out.u8(each.type()), each);
            case MoveToPosition each ->
                    MovementKindMoveToPositionCodec.write(out.u8(each.type()), each);
            case TurnToObject each ->
                    MovementKindTurnToObjectCodec.write(out.u8(each.type()), each);
            case TurnToHeading each ->
                    MovementKindTurnToHeadingCodec.write(out.u8(each.type()), each);
            case Bare each -> MovementKindBareCodec.write(out, each);
        }
    }
}
