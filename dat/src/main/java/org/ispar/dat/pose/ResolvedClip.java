package org.ispar.dat.pose;

import org.ispar.core.space.Vector3;
import org.ispar.dat.record.animation.Animation;
import org.ispar.dat.record.animation.AnimationFrame;
import org.ispar.dat.record.animation.Clip;
import org.ispar.dat.record.animation.Hook;
import org.jspecify.annotations.Nullable;

/**
 * A clip with its animation looked up, its range checked and its speed applied.
 *
 * @param rate frames a second; negative plays from {@code high} down, and 0 holds
 */
record ResolvedClip(Animation animation, int low, int high, double rate) {
    /** The clip, or null if the animation has no frame. */
    static @Nullable ResolvedClip of(Animation animation, Clip clip, float speed) {
        int last = animation.frames().size() - 1;
        if (last < 0) {
            return null;
        }
        int low = Math.clamp(clip.lowFrame(), 0, last);
        int high = clip.highFrame() < 0 ? last : Math.clamp(clip.highFrame(), low, last);
        double rate = (double) clip.framesPerSecond() * speed;
        return new ResolvedClip(animation, low, high, Double.isFinite(rate) ? rate : 0);
    }

    int length() {
        return high - low + 1;
    }

    /** Infinite if it holds. */
    double seconds() {
        return length() / Math.abs(rate);
    }

    int direction() {
        return rate < 0 ? Hook.BACKWARDS : Hook.FORWARDS;
    }

    /** The frame that shows once so many have been played. */
    AnimationFrame frameAfter(int played) {
        return animation.frames().get(rate < 0 ? high - played : low + played);
    }

    /** How far playing it all moves the object, in the object's space. */
    Vector3 travel() {
        var sum = Vector3.ZERO;
        for (int frame = low; frame <= high && frame < animation.steps().size(); frame++) {
            sum = sum.plus(animation.steps().get(frame).origin());
        }
        return sum.times(direction());
    }
}
