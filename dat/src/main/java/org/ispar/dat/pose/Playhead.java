package org.ispar.dat.pose;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.ispar.dat.record.animation.AnimationFrame;
import org.ispar.dat.record.animation.Hook;
import org.jspecify.annotations.Nullable;

/** Plays a queue of reels once each, and then a loop for ever. Advancing allocates nothing. */
final class Playhead {
    /**
     * Reels that may wait. A chain of spell gestures takes about a dozen; past the bound the oldest
     * are dropped.
     */
    static final int MAX_QUEUED = 48;

    private final List<ResolvedClip> queue = new ArrayList<>();
    private List<ResolvedClip> loop = List.of();
    private double loopSeconds;
    private int loopIndex;

    /** Frames of the present reel that have been played. */
    private double played;

    private @Nullable AnimationFrame lastShown;

    /** Plays reels after those that wait, and then starts the loop anew. */
    void enqueue(List<ResolvedClip> reels) {
        if (queue.isEmpty()) {
            played = 0;
        }
        loopIndex = 0;
        queue.addAll(reels);
        if (queue.size() > MAX_QUEUED) {
            queue.subList(0, queue.size() - MAX_QUEUED).clear();
            played = 0;
        }
    }

    /** Takes back the last so many reels, if none of them has begun. */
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
    void loop(List<ResolvedClip> reels) {
        var before = current();
        lastShown = frame();
        loop = reels;
        loopSeconds = Motions.seconds(reels);
        if (loopIndex >= reels.size()) {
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
        var reel = current();
        return reel != null && reel.rate() != 0;
    }

    void advance(double seconds, Consumer<Hook> hooks) {
        double left = seconds;
        for (var reel = current(); reel != null && reel.rate() != 0 && left > 0; reel = current()) {
            if (queue.isEmpty() && left > loopSeconds) {
                left %= loopSeconds; // Whole rounds change nothing, and their hooks are stale.
            }
            double reached = played + left * Math.abs(reel.rate());
            fire(reel, (int) played, (int) Math.min(reached, reel.length()), hooks);
            if (reached < reel.length()) {
                played = reached;
                return;
            }
            left = (reached - reel.length()) / Math.abs(reel.rate());
            finish(reel);
        }
    }

    /** The frame that shows; null if nothing has ever played. */
    @Nullable AnimationFrame frame() {
        var reel = current();
        return reel == null ? lastShown : reel.frameAfter((int) played);
    }

    /** The frame that will show next. */
    @Nullable AnimationFrame nextFrame() {
        var reel = current();
        if (reel == null || reel.rate() == 0) {
            return frame();
        }
        if ((int) played + 1 < reel.length()) {
            return reel.frameAfter((int) played + 1);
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

    private void finish(ResolvedClip reel) {
        lastShown = reel.frameAfter(reel.length() - 1);
        played = 0;
        if (queue.isEmpty()) {
            loopIndex = (loopIndex + 1) % loop.size();
        } else {
            queue.removeFirst();
        }
    }

    private static void fire(ResolvedClip reel, int from, int to, Consumer<Hook> listener) {
        for (int frame = from; frame < to; frame++) {
            var hooks = reel.frameAfter(frame).hooks();
            for (int i = 0; i < hooks.size(); i++) {
                var hook = hooks.get(i);
                if (hook.direction() == Hook.BOTH_WAYS || hook.direction() == reel.direction()) {
                    listener.accept(hook);
                }
            }
        }
    }
}
