package org.ispar.dat.pose;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.ispar.dat.record.animation.AnimationFrame;
import org.ispar.dat.record.animation.Hook;
import org.jspecify.annotations.Nullable;

/** Plays a queue of clips once each, and then a loop for ever. Advancing allocates nothing. */
final class Playhead {
    /**
     * Clips that may wait. A chain of spell gestures takes about a dozen; past the bound the oldest
     * are dropped.
     */
    static final int MAX_QUEUED = 48;

    private final List<ResolvedClip> queue = new ArrayList<>();
    private List<ResolvedClip> loop = List.of();
    private double loopSeconds;
    private int loopIndex;

    /** Frames of the present clip that have been played. */
    private double played;

    private @Nullable AnimationFrame lastShown;

    /** Plays clips after those that wait, and then starts the loop anew. */
    void enqueue(List<ResolvedClip> clips) {
        if (queue.isEmpty()) {
            played = 0;
        }
        loopIndex = 0;
        queue.addAll(clips);
        if (queue.size() > MAX_QUEUED) {
            queue.subList(0, queue.size() - MAX_QUEUED).clear();
            played = 0;
        }
    }

    /** Takes back the last so many clips, if none of them has begun. */
    boolean withdraw(int count) {
        boolean waiting =
                count > 0 && (count < queue.size() || (count == queue.size() && played == 0));
        if (waiting) {
            queue.subList(queue.size() - count, queue.size()).clear();
        }
        return waiting;
    }

    void clearQueue() {
        queue.clear();
        enqueue(List.of());
    }

    /**
     * Sets the loop. It keeps its place if it is as long as the last, so that a change of speed
     * doesn't show.
     */
    void loop(List<ResolvedClip> clips) {
        var before = current();
        lastShown = frame();
        loop = clips;
        loopSeconds = Motions.seconds(clips);
        if (loopIndex >= clips.size()) {
            loopIndex = 0;
        }
        var now = current();
        if (before == null || now == null || now.length() != before.length()) {
            played = 0;
        }
    }

    boolean isLooping() {
        return queue.isEmpty();
    }

    boolean isMoving() {
        var clip = current();
        return clip != null && clip.rate() != 0;
    }

    void advance(double seconds, Consumer<Hook> hooks) {
        double left = seconds;
        for (var clip = current(); clip != null && clip.rate() != 0 && left > 0; clip = current()) {
            if (queue.isEmpty() && left > loopSeconds) {
                left %= loopSeconds; // Whole rounds change nothing, and their hooks are stale.
            }
            double reached = played + left * Math.abs(clip.rate());
            fire(clip, (int) played, (int) Math.min(reached, clip.length()), hooks);
            if (reached < clip.length()) {
                played = reached;
                return;
            }
            left = (reached - clip.length()) / Math.abs(clip.rate());
            finish(clip);
        }
    }

    /** The frame that shows; null if nothing has ever played. */
    @Nullable AnimationFrame frame() {
        var clip = current();
        return clip == null ? lastShown : clip.frameAfter((int) played);
    }

    /** The frame that will show next. */
    @Nullable AnimationFrame nextFrame() {
        var clip = current();
        if (clip == null || clip.rate() == 0) {
            return frame();
        }
        if ((int) played + 1 < clip.length()) {
            return clip.frameAfter((int) played + 1);
        }
        if (queue.size() > 1) {
            return queue.get(1).frameAfter(0);
        }
        return loop.isEmpty()
                ? frame()
                : loop.get(queue.isEmpty() ? (loopIndex + 1) % loop.size() : loopIndex)
                        .frameAfter(0);
    }

    /** How far it is from this frame to the next, from 0 up to 1. */
    float fraction() {
        return (float) (played % 1);
    }

    private @Nullable ResolvedClip current() {
        if (!queue.isEmpty()) {
            return queue.getFirst();
        }
        return loop.isEmpty() ? null : loop.get(loopIndex);
    }

    private void finish(ResolvedClip clip) {
        lastShown = clip.frameAfter(clip.length() - 1);
        played = 0;
        if (queue.isEmpty()) {
            loopIndex = (loopIndex + 1) % loop.size();
        } else {
            queue.removeFirst();
        }
    }

    private static void fire(ResolvedClip clip, int from, int to, Consumer<Hook> listener) {
        for (int frame = from; frame < to; frame++) {
            var hooks = clip.frameAfter(frame).hooks();
            for (int i = 0; i < hooks.size(); i++) {
                var hook = hooks.get(i);
                if (hook.direction() == Hook.BOTH_WAYS || hook.direction() == clip.direction()) {
                    listener.accept(hook);
                }
            }
        }
    }
}
