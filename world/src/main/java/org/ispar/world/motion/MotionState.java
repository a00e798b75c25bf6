package org.ispar.world.motion;

import java.util.List;
import java.util.stream.Stream;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.world.entities.Motion;

/**
 * All that is needed to pose a body at any time.
 *
 * @param previousStance with {@code previousCommand}, picks the link that leads into this motion;
 *     for a body that was first seen like this, they are the present ones
 * @param sidestep the speed of stepping to the right; 0 for none
 * @param turn the speed of turning clockwise; 0 for none
 * @param gestures the latest one-shot motions, oldest first, finished or not
 */
public record MotionState(
        MotionStance stance,
        MotionCommand command,
        float speed,
        long sinceNanos,
        MotionStance previousStance,
        MotionCommand previousCommand,
        float sidestep,
        float turn,
        List<Gesture> gestures)
        implements Motion {
    /** The motion of a body that the server has said nothing of: its motion table's default. */
    public static final MotionState UNTOLD =
            new MotionState(
                    MotionStance.NONE,
                    MotionCommand.NONE,
                    1,
                    0,
                    MotionStance.NONE,
                    MotionCommand.NONE,
                    0,
                    0,
                    List.of());

    /** The retail client queues no more gestures than this. */
    static final int MAX_GESTURES = 6;

    /** This state with other keys held. What goes on unchanged is not begun again. */
    public MotionState steered(MotionStance newStance, Intent.Steer keys, long nanos) {
        boolean goesOn =
                newStance.equals(stance) && keys.command().equals(command) && keys.speed() == speed;
        if (goesOn && keys.sidestep() == sidestep && keys.turn() == turn) {
            return this;
        }
        return new MotionState(
                newStance,
                keys.command(),
                keys.speed(),
                goesOn ? sinceNanos : nanos,
                goesOn ? previousStance : stance,
                goesOn ? previousCommand : command,
                keys.sidestep(),
                keys.turn(),
                gestures);
    }

    public MotionState with(Gesture gesture) {
        var kept = gestures.stream().skip(gestures.size() < MAX_GESTURES ? 0 : 1);
        return new MotionState(
                stance,
                command,
                speed,
                sinceNanos,
                previousStance,
                previousCommand,
                sidestep,
                turn,
                Stream.concat(kept, Stream.of(gesture)).toList());
    }

    /** This state with no link into it: a corpse that comes into view doesn't die again. */
    public MotionState asFirstSeen() {
        return new MotionState(
                stance, command, speed, sinceNanos, stance, command, sidestep, turn, gestures);
    }
}
