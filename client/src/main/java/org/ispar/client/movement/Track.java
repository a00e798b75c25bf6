package org.ispar.client.movement;

import java.util.List;
import org.ispar.core.space.Position;
import org.ispar.world.collision.BodyState;
import org.ispar.world.collision.Flat;
import org.ispar.world.collision.Physics;
import org.ispar.world.motion.Trajectory;
import org.ispar.world.motion.WorldTime;

/**
 * The next few frames of the body's movement, worked out ahead. Snapshots read the player's
 * position from it at any moment, so that it is smooth and current with only a few turns of the
 * loop a second.
 *
 * @param endsStalled whether its last frame made no headway
 */
record Track(List<Frame> frames, Physics physics, boolean endsStalled) implements Trajectory {
    record Frame(long startNanos, BodyState from, Control control, BodyState to) {
        long endNanos() {
            return startNanos + Math.max(1, Math.round(control.seconds() * 1e9));
        }

        float secondsAt(long nanos) {
            return (float) WorldTime.secondsBetween(startNanos, nanos);
        }
    }

    @Override
    public Position at(long nanos) {
        var frame = frameAt(nanos);
        if (nanos >= frame.endNanos()) {
            return frame.to().position();
        }
        var from = frame.from().position();
        float seconds = frame.secondsAt(nanos);
        if (seconds == 0) {
            return from;
        }
        var moved =
                from.movedBy(
                        from.offsetTo(frame.to().position())
                                .times(seconds / frame.control().seconds()));
        return frame.control().turn() == 0
                ? moved
                : moved.facing(from.heading() + frame.control().turn() * seconds);
    }

    /** The body at a moment, by the physics itself: a line between two frames may cut a corner. */
    BodyState bodyAt(long nanos) {
        var frame = frameAt(nanos);
        if (nanos >= frame.endNanos()) {
            return frame.to();
        }
        return nanos <= frame.startNanos()
                ? frame.from()
                : frame.control().apply(physics, frame.from(), frame.secondsAt(nanos));
    }

    Frame frameAt(long nanos) {
        for (var frame : frames) {
            if (nanos < frame.endNanos()) {
                return frame;
            }
        }
        return frames.getLast();
    }

    @Override
    public long endNanos() {
        return frames.getLast().endNanos();
    }

    @Override
    public float mapSpeed() {
        float fastest = 0;
        for (var frame : frames) {
            fastest =
                    Math.max(
                            fastest,
                            Flat.length(frame.from().position().offsetTo(frame.to().position()))
                                    / frame.control().seconds());
        }
        return fastest;
    }

    @Override
    public boolean isAirborne() {
        return frames.getFirst().from().isAirborne();
    }
}
