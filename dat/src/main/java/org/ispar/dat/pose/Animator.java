package org.ispar.dat.pose;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.core.terms.Placement;
import org.ispar.dat.Dats;
import org.ispar.dat.record.animation.AnimationFrame;
import org.ispar.dat.record.animation.Clip;
import org.ispar.dat.record.animation.Hook;
import org.ispar.dat.record.animation.MotionData;
import org.ispar.dat.record.geometry.Setup;
import org.jspecify.annotations.Nullable;

/**
 * Plays one object's motions. Tell it what the object does, advance it, and read its pose. It
 * belongs to one thread. Only a change of motion allocates: repeating an order, advancing and
 * filling an array don't.
 */
public final class Animator {
    private static final float DEFAULT_RATE = 30;

    private final Motions motions;
    private final Setup setup;
    private final Playhead playhead = new Playhead();
    private @Nullable AnimationFrame still;

    private Activity ordered;
    private float sidestep;
    private float turn;

    /** What the playhead is at, or on its way to. */
    private Activity activity;

    /**
     * Where the last transition starts, and its count of clips, so that it can be taken back before
     * it begins.
     */
    private Activity transitionStart;

    private int transitionClips;

    /**
     * An object at rest. With no motions it loops its Setup's default animation, or stands in its
     * placement.
     *
     * @param motionTable none for the Setup's default
     */
    public Animator(Dats dats, Setup setup, DataId motionTable) {
        this.motions =
                new Motions(
                        dats, motionTable.isNone() ? setup.defaults().motionTable() : motionTable);
        this.setup = setup;
        this.still = setup.placement(Placement.RESTING);
        this.ordered = motions.initial();
        this.activity = ordered;
        this.transitionStart = ordered;
        var loop = motions.loop(activity);
        playhead.loop(
                loop.isEmpty()
                        ? motions.resolve(
                                List.of(
                                        new Clip(
                                                setup.defaults().animation(), 0, -1, DEFAULT_RATE)),
                                1)
                        : loop);
    }

    /** Sets the still pose that shows when nothing is played, such as that of a sword in a hand. */
    public void place(Placement placement) {
        still = setup.placement(placement);
    }

    /** Takes up a stance and a motion that goes on, by way of the table's links. */
    public void play(MotionStance stance, MotionCommand motion, float speed) {
        if (!stance.equals(ordered.stance())
                || !motion.equals(ordered.motion())
                || Float.compare(speed, ordered.speed()) != 0) {
            ordered = new Activity(stance, motion, speed);
            follow();
        }
    }

    /**
     * Sets the speeds of stepping and turning to the right; negative is to the left. At rest they
     * play their own cycles. During another motion they only add to {@link #velocity} and {@link
     * #omega}.
     */
    public void steer(float sidestepSpeed, float turnSpeed) {
        if (Float.compare(sidestepSpeed, sidestep) != 0 || Float.compare(turnSpeed, turn) != 0) {
            sidestep = sidestepSpeed;
            turn = turnSpeed;
            follow();
        }
    }

    /**
     * Plays an action such as a blow or a gesture once, after those that wait; false if the table
     * lacks it.
     */
    public boolean perform(MotionCommand action, float speed) {
        var clips = motions.action(activity, action, speed);
        if (clips.isEmpty()) {
            return false;
        }
        playhead.enqueue(clips);
        transitionClips = 0;
        return true;
    }

    /** Skips all that waits, as for a corpse or an open door that has just come into view. */
    public void settle() {
        playhead.clearQueue();
        transitionClips = 0;
    }

    /**
     * Lets time pass.
     *
     * @param hooks gets the hooks of each frame that ends; it must not call this animator
     */
    public void advance(double seconds, Consumer<Hook> hooks) {
        if (Double.isFinite(seconds)) {
            playhead.advance(seconds, hooks);
        }
    }

    /** What it does once no link or action is left. */
    public Activity activity() {
        return activity;
    }

    /** Whether a link or an action is still playing. */
    public boolean isBusy() {
        return !playhead.isLooping();
    }

    /** Whether time changes its pose. */
    public boolean isMoving() {
        return playhead.isMoving();
    }

    /** Its mean metres a second, in its own space. */
    public Vector3 velocity() {
        return motions.velocity(activity).plus(added(MotionData::velocity));
    }

    /** Its radians a second about each of its axes. */
    public Vector3 omega() {
        var cycle = motions.cycle(activity.stance(), activity.motion());
        return scaled(cycle, MotionData::omega, activity.speed()).plus(added(MotionData::omega));
    }

    /**
     * One part's frame in the object's space, as the game shows it: with no blending between
     * frames.
     */
    public Frame part(int index) {
        return partOf(playhead.frame(), index);
    }

    /**
     * Fills an array from an offset with every part, as {@link Poses} lays them out, blended
     * between frames.
     */
    public void pose(float[] target, int offset) {
        var now = playhead.frame();
        var next = playhead.nextFrame();
        for (int part = 0; part < setup.parts().size(); part++) {
            Poses.put(
                    target,
                    offset + part * Poses.FLOATS_PER_PART,
                    partOf(now, part),
                    partOf(next, part),
                    playhead.fraction());
        }
    }

    /** An animation may have fewer parts than the Setup; the rest stand still. */
    private Frame partOf(@Nullable AnimationFrame frame, int index) {
        if (frame != null && index < frame.parts().size()) {
            return frame.parts().get(index);
        }
        return still != null && index < still.parts().size()
                ? still.parts().get(index)
                : Frame.IDENTITY;
    }

    private void follow() {
        var target = target();
        if (target.equals(activity)) {
            return;
        }
        if (!isOnlyFasterOrSlower(target)) {
            if (!playhead.withdraw(transitionClips)) {
                transitionStart = activity;
            }
            var clips = motions.transition(transitionStart, target);
            transitionClips = clips.size();
            playhead.enqueue(clips);
        }
        activity = target;
        playhead.loop(motions.loop(target));
    }

    private boolean isOnlyFasterOrSlower(Activity target) {
        return target.stance().equals(activity.stance())
                && target.motion().equals(activity.motion())
                && (target.speed() < 0) == (activity.speed() < 0);
    }

    private Activity target() {
        var base = motions.nearest(ordered);
        if (!base.motion().equals(motions.atRest(base.stance()).motion())
                || (sidestep == 0 && turn == 0)) {
            return base;
        }
        return motions.nearest(
                sidestep != 0
                        ? new Activity(base.stance(), MotionCommand.SIDESTEP_RIGHT, sidestep)
                        : new Activity(base.stance(), MotionCommand.TURN_RIGHT, turn));
    }

    private Vector3 added(Function<MotionData, @Nullable Vector3> vector) {
        var cycle = motions.cycle(activity.stance(), activity.motion());
        if (cycle == null || (cycle.traits() & MotionData.ENDS_MODIFIERS) != 0) {
            return Vector3.ZERO;
        }
        return added(MotionCommand.SIDESTEP_RIGHT, sidestep, vector)
                .plus(added(MotionCommand.TURN_RIGHT, turn, vector));
    }

    private Vector3 added(
            MotionCommand modifier, float speed, Function<MotionData, @Nullable Vector3> vector) {
        return modifier.equals(activity.motion())
                ? Vector3.ZERO
                : scaled(motions.modifier(activity.stance(), modifier), vector, speed);
    }

    private static Vector3 scaled(
            @Nullable MotionData motion,
            Function<MotionData, @Nullable Vector3> vector,
            float speed) {
        var value = motion == null ? null : vector.apply(motion);
        return value == null ? Vector3.ZERO : value.times(speed);
    }
}
