package org.ispar.window.entities;

import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.dat.pose.Animator;
import org.ispar.world.motion.MotionState;
import org.ispar.world.runtime.view.EntityState;
import org.jspecify.annotations.Nullable;

/** Tells an animator what an entity has been told, each thing once. */
final class MotionFeed {
    /** A gesture that is older than this when it is first seen has been missed. */
    private static final long STALE_NANOS = 1_500_000_000;

    private final Animator animator;
    private @Nullable MotionState shown;
    private boolean isFalling;

    MotionFeed(Animator animator) {
        this.animator = animator;
    }

    void follow(EntityState entity, long nanos) {
        animator.place(entity.placement());
        var motion = entity.motion();
        // No message says so: as in retail, whatever is in the air and alive plays Falling.
        boolean falls = entity.isAirborne() && !motion.command().equals(MotionCommand.DEAD);
        if (motion.equals(shown) && falls == isFalling) {
            return;
        }
        if (falls) {
            animator.play(motion.stance(), MotionCommand.FALLING, 1);
        } else if (isFalling
                || !motion.stance().equals(MotionStance.NONE)
                || !motion.command().equals(MotionCommand.NONE)) {
            animator.play(motion.stance(), motion.command(), motion.speed());
        }
        isFalling = falls;
        animator.steer(motion.sidestep(), motion.turn());
        if (shown == null
                || (nanos - motion.sinceNanos() > STALE_NANOS
                        && motion.sinceNanos() != shown.sinceNanos())) {
            animator.settle();
        }
        for (var gesture : motion.gestures()) {
            if ((shown == null || !shown.gestures().contains(gesture))
                    && nanos - gesture.sinceNanos() < STALE_NANOS) {
                animator.perform(gesture.command(), gesture.speed());
            }
        }
        shown = motion;
    }
}
