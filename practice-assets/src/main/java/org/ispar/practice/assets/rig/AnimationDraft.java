package org.ispar.practice.assets.rig;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import org.ispar.core.terms.Sound;
import org.ispar.dat.record.animation.Hook;
import org.ispar.practice.assets.catalogue.Noise;

/** A run of poses, one for each frame, and what happens at some of them. */
public record AnimationDraft(List<Pose> poses, List<Cue> cues) {
    /** Frames a second. */
    public static final int RATE = 30;

    /** A blow that sweeps a quarter of a circle in front. */
    private static final Hook BLOW =
            new Hook.Attack(Hook.FORWARDS, -1, -0.7f, 0.7f, 0.7f, 0.7f, 1.2f, 1);

    /** A hook at a frame. */
    public record Cue(int frame, Hook hook) {}

    public AnimationDraft {
        poses = List.copyOf(poses);
        cues = List.copyOf(cues);
    }

    /** An animation that ends where it began: the function is given angles from 0 up to 360. */
    public static AnimationDraft loop(int frames, DoubleFunction<Pose> poseAtAngle) {
        var poses = new ArrayList<Pose>();
        for (int i = 0; i < frames; i++) {
            poses.add(poseAtAngle.apply(360.0 * i / frames));
        }
        return new AnimationDraft(poses, List.of());
    }

    public static AnimationDraft from(Pose first) {
        return new AnimationDraft(List.of(first), List.of());
    }

    /** Goes on to a pose, easing in and out. */
    public AnimationDraft to(Pose next, int frames) {
        var longer = new ArrayList<>(poses);
        for (int i = 1; i <= frames; i++) {
            longer.add(poses.getLast().towards(next, Noise.ease(0, frames, i)));
        }
        return new AnimationDraft(longer, cues);
    }

    public AnimationDraft hold(int frames) {
        return to(poses.getLast(), frames);
    }

    /** Goes to one pose and then another, several times. */
    public AnimationDraft between(Pose first, Pose second, int frames, int times) {
        return times == 0
                ? this
                : to(first, frames).to(second, frames).between(first, second, frames, times - 1);
    }

    /** With a sound of the object's table at what is now the last frame. */
    public AnimationDraft sounding(Sound sound) {
        return cue(poses.size() - 1, new Hook.PlaySound(Hook.FORWARDS, sound));
    }

    /** With a blow landing at what is now the last frame. */
    public AnimationDraft striking() {
        return cue(poses.size() - 1, BLOW);
    }

    /** With a footfall a quarter and three quarters of the way through. */
    public AnimationDraft stepping() {
        return cue(poses.size() / 4, new Hook.PlaySound(Hook.BOTH_WAYS, Sound.FOOTSTEP_1))
                .cue(poses.size() * 3 / 4, new Hook.PlaySound(Hook.BOTH_WAYS, Sound.FOOTSTEP_2));
    }

    public AnimationDraft cue(int frame, Hook hook) {
        var more = new ArrayList<>(cues);
        more.add(new Cue(frame, hook));
        return new AnimationDraft(poses, more);
    }

    public List<Hook> hooksAt(int frame) {
        var hooks = new ArrayList<Hook>();
        for (var cue : cues) {
            if (cue.frame == frame) {
                hooks.add(cue.hook);
            }
        }
        return hooks;
    }
}
