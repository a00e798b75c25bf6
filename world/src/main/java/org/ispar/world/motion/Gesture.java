package org.ispar.world.motion;

import org.ispar.core.terms.MotionCommand;

/**
 * A motion that is played once, such as a blow or a wave. Those that overlap play in turn.
 *
 * @param sinceNanos when it was asked for
 */
public record Gesture(MotionCommand command, float speed, long sinceNanos) {
    private static final int ACTION_CLASS = 0x1000_0000;

    /** Whether a command is played once, rather than kept up. */
    public static boolean isOneShot(MotionCommand command) {
        return (command.value() & ACTION_CLASS) != 0;
    }
}
