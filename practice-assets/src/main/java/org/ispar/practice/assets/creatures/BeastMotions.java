package org.ispar.practice.assets.creatures;

import static org.ispar.practice.assets.creatures.Beasts.BODY;
import static org.ispar.practice.assets.creatures.Beasts.FIRST_LEG;
import static org.ispar.practice.assets.creatures.Beasts.HEAD;
import static org.ispar.practice.assets.creatures.Beasts.TAIL;
import static org.ispar.practice.assets.shape.Angles.cos;
import static org.ispar.practice.assets.shape.Angles.sin;

import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.core.terms.Sound;
import org.ispar.practice.assets.archive.MotionTableDraft;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.rig.AnimationDraft;
import org.ispar.practice.assets.rig.Pose;
import org.ispar.practice.assets.rig.Rig;

/** What a four-legged body can do. */
final class BeastMotions {
    private BeastMotions() {}

    static MotionTableDraft of(RecordSet archive, Rig rig) {
        var motions = new MotionTableDraft(archive, rig);
        var peace = stance(motions, MotionStance.NON_COMBAT, Pose.REST);
        var combat =
                stance(
                        motions,
                        MotionStance.HAND_COMBAT,
                        legs(-28, -56, 26, 48)
                                .with(BODY, -4, 0, 0)
                                .with(HEAD, -8, 0, 0)
                                .with(TAIL, -25, 0, 0));
        combat.enteredFrom(peace);
        for (var level : AttackMotions.LEVELS) {
            int rear = 12 + 12 * level.height();
            var crouched = legs(-40, -85, 50, 90).with(HEAD, 10, 0, 0).shifted(0, -0.12, 0);
            var sprung =
                    legs(60, 20, -35 - rear, 5)
                            .with(BODY, rear, 0, 0)
                            .with(HEAD, -rear, 0, 0)
                            .shifted(0, 0.4, 0.06);
            combat.action(
                    combat.start()
                            .to(crouched, 8)
                            .sounding(Sound.ATTACK_1)
                            .to(sprung, 4)
                            .striking()
                            .to(sprung.with(HEAD, -rear - 25, 20, 0), 4),
                    level.all());
        }
        return motions;
    }

    private static MotionTableDraft.Stance stance(
            MotionTableDraft motions, MotionStance name, Pose rest) {
        var stance =
                motions.stance(
                        name,
                        AnimationDraft.loop(
                                48,
                                a ->
                                        rest.plus(
                                                Pose.REST
                                                        .with(HEAD, 4 * sin(2 * a), 0, 12 * sin(a))
                                                        .with(TAIL, 0, 0, 16 * sin(2 * a)))));
        var shuffle = AnimationDraft.loop(16, a -> gait(a, 10, 180, 180));
        stance.gaits(
                AnimationDraft.loop(14, a -> gait(a, 32, 180, 180)),
                AnimationDraft.loop(
                        16,
                        a ->
                                gait(a, 48, 35, 170)
                                        .with(BODY, 7 * sin(a), 0, 0)
                                        .with(TAIL, -20, 0, 0)
                                        .shifted(0, 0, 0.05 + 0.05 * sin(a))),
                shuffle,
                shuffle);
        var reared = legs(35, 50, -15, 10).with(BODY, 18, 0, 0).with(HEAD, 25, 0, 0);
        var lying =
                legs(22, 25, -22, 10)
                        .with(BODY, 0, 86, 0)
                        .with(HEAD, -15, 0, -12)
                        .shifted(0, 0, -0.04);
        stance.state(
                stance.start()
                        .sounding(Sound.DEATH_1)
                        .to(reared, 7)
                        .to(lying, 12)
                        .sounding(Sound.THUMP_1)
                        .hold(3),
                MotionCommand.DEAD);
        stance.state(stance.start().to(legs(40, 20, -40, 10), 6), MotionCommand.FALLING);
        stance.state(
                stance.start()
                        .to(legs(-20, -55, 10, 0).with(BODY, -10, 0, 0).with(HEAD, -45, 0, 0), 12),
                MotionCommand.PICKUP,
                MotionCommand.EAT);
        stance.action(
                stance.start().to(rest.with(HEAD, 25, 0, 15).shifted(0, -0.08, 0), 3),
                MotionCommand.TWITCH_1,
                MotionCommand.STAGGER_BACKWARD);
        return stance;
    }

    /** Each leg swings alike, the right ones and the hind ones later by some angle. */
    private static Pose gait(double a, double reach, double rightLag, double hindLag) {
        var pose = Pose.REST.with(HEAD, 3 * sin(2 * a), 0, 0).with(TAIL, 0, 0, 10 * sin(a));
        for (int leg = 0; leg < 4; leg++) {
            double phase = a - (leg % 2) * rightLag - (leg < 2 ? 0 : hindLag);
            pose = leg(pose, leg, reach * sin(phase), 1.4 * reach * Math.max(0, cos(phase)));
        }
        return pose;
    }

    private static Pose legs(double front, double frontKnee, double hind, double hindKnee) {
        var pose = Pose.REST;
        for (int leg = 0; leg < 4; leg++) {
            pose = leg < 2 ? leg(pose, leg, front, frontKnee) : leg(pose, leg, hind, hindKnee);
        }
        return pose;
    }

    private static Pose leg(Pose pose, int leg, double forward, double knee) {
        return pose.with(FIRST_LEG + 2 * leg, forward, 0, 0)
                .with(FIRST_LEG + 2 * leg + 1, -knee, 0, 0);
    }
}
