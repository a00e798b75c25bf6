package org.ispar.practice.assets.creatures;

import static org.ispar.practice.assets.creatures.Posture.AT_EASE;
import static org.ispar.practice.assets.shape.Angles.cos;
import static org.ispar.practice.assets.shape.Angles.sin;

import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.core.terms.Sound;
import org.ispar.practice.assets.archive.MotionTableDraft;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.catalogue.HumanPart;
import org.ispar.practice.assets.rig.AnimationDraft;
import org.ispar.practice.assets.rig.Pose;
import org.ispar.practice.assets.rig.Rig;

/** The stances of a two-legged body, and what it can do in all of them. */
final class BipedMotions {
    private static final Posture NEUTRAL = new Posture(Pose.REST);

    private BipedMotions() {}

    static MotionTableDraft of(RecordSet archive, Rig rig) {
        var motions = new MotionTableDraft(archive, rig);
        var peace = stance(motions, MotionStance.NON_COMBAT, AT_EASE, 1);
        Gestures.everyday(peace);

        var braced = AT_EASE.legs(24, 24, -4, 20, 6);
        var sword = braced.torso(8, -8).right(20, 14, 5, 65, -25);
        var fists =
                fighting(
                        motions,
                        peace,
                        MotionStance.HAND_COMBAT,
                        braced.torso(8, -15).left(40, 10, 10, 95).right(22, 12, 25, 115, 0));
        AttackMotions.unarmed(fists);
        AttackMotions.armed(
                fighting(motions, peace, MotionStance.SWORD_COMBAT, sword.left(12, 22, 0, 50)));
        AttackMotions.armed(
                fighting(
                        motions,
                        peace,
                        MotionStance.SWORD_SHIELD_COMBAT,
                        sword.left(32, 12, 45, 62)));
        AttackMotions.archery(
                fighting(
                        motions,
                        peace,
                        MotionStance.BOW_COMBAT,
                        braced.torso(4, -30).left(45, 4, -22, 22).right(12, 14, 50, 62, 0)));
        Gestures.magic(
                fighting(
                        motions,
                        peace,
                        MotionStance.MAGIC,
                        braced.torso(4, 0).right(28, 14, 0, 55, -15).left(22, 24, 0, 70)));
        return motions;
    }

    private static MotionTableDraft.Stance fighting(
            MotionTableDraft motions,
            MotionTableDraft.Stance peace,
            MotionStance name,
            Posture guard) {
        var stance = stance(motions, name, guard, 0.2);
        stance.enteredFrom(peace);
        return stance;
    }

    /** The arms swing by a share of their free swing, since those that hold weapons hardly do. */
    private static MotionTableDraft.Stance stance(
            MotionTableDraft motions, MotionStance name, Posture rest, double swing) {
        var stance =
                motions.stance(
                        name,
                        AnimationDraft.loop(
                                36,
                                a ->
                                        rest.pose()
                                                .plus(
                                                        NEUTRAL.torso(1.4 * sin(a), 0)
                                                                .arms(
                                                                        1.5 * sin(a),
                                                                        sin(a),
                                                                        0,
                                                                        2 * sin(a))
                                                                .pose())));
        var upright = rest.legs(0, 0, 0, 0, 0).pose();
        stance.gaits(
                AnimationDraft.loop(22, a -> upright.plus(walk(a, swing))).stepping(),
                AnimationDraft.loop(22, a -> upright.plus(run(a, swing))).stepping(),
                AnimationDraft.loop(18, a -> upright.plus(shuffle(a, 9 + 9 * sin(a)))),
                AnimationDraft.loop(18, a -> upright.plus(shuffle(a, 4))));
        stance.state(death(stance.start()), MotionCommand.DEAD);
        stance.state(
                stance.start().to(rest.legs(45, 70, 5, 45, 5).arms(20, 45, 0, 35).pose(), 6),
                MotionCommand.FALLING);
        stance.state(
                stance.start()
                        .to(
                                rest.legs(85, 105, 60, 100, 8)
                                        .torso(58, 10)
                                        .right(70, 6, 0, 8, -20)
                                        .pose(),
                                12),
                MotionCommand.PICKUP,
                MotionCommand.PICKUP_5);
        stance.action(
                stance.start().to(rest.torso(-14, 10).moved(-0.06, 0), 3),
                MotionCommand.TWITCH_1,
                MotionCommand.STAGGER_BACKWARD);
        return stance;
    }

    private static Pose walk(double a, double swing) {
        return NEUTRAL.legs(
                        6 + 29 * sin(a),
                        6 + 46 * lift(a + 20),
                        6 - 29 * sin(a),
                        6 + 46 * lift(a + 200),
                        1)
                .torso(4, 5 * sin(a))
                .left(-26 * swing * sin(a), 0, 0, 10 * swing)
                .right(26 * swing * sin(a), 0, 0, 10 * swing, 0)
                .pose();
    }

    private static Pose run(double a, double swing) {
        return NEUTRAL.legs(
                        16 + 44 * sin(a),
                        22 + 88 * lift(a + 28),
                        16 - 44 * sin(a),
                        22 + 88 * lift(a + 208),
                        1)
                .torso(13, 10 * sin(a))
                .left(-44 * swing * sin(a), 3, 0, 62 * swing)
                .right(44 * swing * sin(a), 3, 0, 62 * swing, -25 * swing)
                .moved(0, 0.13 * sin(a) * sin(a));
    }

    /** Each foot lifts in turn, on the spot. */
    private static Pose shuffle(double a, double apart) {
        double left = 18 * lift(a + 180);
        double right = 18 * lift(a);
        return NEUTRAL.legs(6 + left, 12 + 2 * left, 6 + right, 12 + 2 * right, apart).pose();
    }

    private static double lift(double a) {
        return Math.max(0, cos(a));
    }

    private static AnimationDraft death(AnimationDraft start) {
        var lying =
                AT_EASE.turned(HumanPart.HIPS, 90, 0, 0)
                        .legs(4, 6, 14, 24, 9)
                        .left(-4, 50, 0, 8)
                        .right(-4, 28, 0, 4, -75)
                        .head(0, 35);
        return start.sounding(Sound.DEATH_1)
                .to(AT_EASE.torso(-18, 8).arms(30, 30, 0, 40).moved(-0.05, 0), 5)
                .to(
                        AT_EASE.turned(HumanPart.HIPS, 22, 0, 0)
                                .legs(45, 100, 55, 105, 8)
                                .torso(25, 0)
                                .arms(25, 25, 0, 20)
                                .moved(-0.1, 0),
                        9)
                .to(lying.moved(-0.2, -0.02), 9)
                .sounding(Sound.THUMP_1)
                .hold(3);
    }
}
