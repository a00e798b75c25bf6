package org.ispar.practice.assets.creatures;

import static org.ispar.practice.assets.creatures.Posture.AT_EASE;

import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.Sound;
import org.ispar.practice.assets.archive.MotionTableDraft.Stance;
import org.ispar.practice.assets.rig.Pose;

/** What a two-legged body does with its hands: casting, eating, and the emotes. */
final class Gestures {
    private Gestures() {}

    static void magic(Stance stance) {
        var guard = new Posture(stance.pose());
        var start = stance.start();
        var gathered = guard.torso(-4, 0).arms(35, 10, 30, 100).pose();
        stance.action(
                start.to(guard.arms(45, 55, 0, 30).pose(), 8).to(gathered, 8),
                MotionCommand.MAGIC_POWER_UP_01,
                MotionCommand.MAGIC_POWER_UP_02,
                MotionCommand.MAGIC_POWER_UP_03,
                MotionCommand.MAGIC_POWER_UP_04,
                MotionCommand.MAGIC_POWER_UP_05,
                MotionCommand.MAGIC_POWER_UP_06,
                MotionCommand.MAGIC_POWER_UP_07,
                MotionCommand.MAGIC_POWER_UP_08,
                MotionCommand.MAGIC_POWER_UP_09,
                MotionCommand.MAGIC_POWER_UP_10);
        var thrown =
                guard.legs(40, 40, -18, 16, 6)
                        .torso(12, 15)
                        .right(98, 0, -10, 6, -55)
                        .left(70, 20, 0, 30)
                        .moved(0.1, 0);
        stance.state(
                start.to(gathered, 9).to(thrown, 7),
                MotionCommand.MAGIC_BLAST,
                MotionCommand.MAGIC_THROW_MISSILE,
                MotionCommand.MAGIC_RECOIL_MISSILE,
                MotionCommand.MAGIC_HARM,
                MotionCommand.MAGIC_PENALTY,
                MotionCommand.MAGIC_TRANSFER,
                MotionCommand.CAST_SPELL,
                MotionCommand.USE_MAGIC_WAND);
        var raised =
                guard.torso(-10, 0)
                        .head(-20, 0)
                        .left(150, 25, 0, 15)
                        .right(150, 25, 0, 15, -65)
                        .pose();
        stance.state(
                start.to(gathered, 7).to(raised, 10),
                MotionCommand.MAGIC_BONUS,
                MotionCommand.MAGIC_HEAL,
                MotionCommand.MAGIC_CLAP,
                MotionCommand.MAGIC_VISION,
                MotionCommand.MAGIC_ENCHANT_ITEM,
                MotionCommand.MAGIC_PORTAL,
                MotionCommand.MAGIC_SELF_HEAD);
        stance.state(
                start.to(raised, 9)
                        .to(
                                guard.head(18, 0)
                                        .left(30, 5, 55, 105)
                                        .right(30, 5, 45, 90, -30)
                                        .pose(),
                                9),
                MotionCommand.MAGIC_SELF_HEART,
                MotionCommand.MAGIC_PRAY);
    }

    static void everyday(Stance stance) {
        var start = stance.start();
        var toMouth = start.to(AT_EASE.head(-10, 0).right(62, 8, 42, 122, 0).pose(), 11);
        stance.state(toMouth.sounding(Sound.EAT_1).hold(6), MotionCommand.EAT);
        stance.state(toMouth.sounding(Sound.DRINK_1).hold(6), MotionCommand.DRINK);
        stance.state(
                start.to(AT_EASE.head(25, 0).arms(25, 4, 20, 80).pose(), 10),
                MotionCommand.READING);
        stance.state(
                start.to(AT_EASE.torso(14, 12).right(75, 4, 0, 15, -30).pose(), 10),
                MotionCommand.PICKUP_10,
                MotionCommand.PICKUP_15,
                MotionCommand.PICKUP_20);
        stance.state(
                start.to(
                        AT_EASE.legs(80, 115, 70, 110, 10).torso(30, 0).arms(45, 8, 10, 45).pose(),
                        10),
                MotionCommand.CROUCH);
        stance.state(
                start.to(
                        AT_EASE.legs(118, 62, 118, 62, 12).torso(12, 0).arms(45, 8, 10, 30).pose(),
                        16),
                MotionCommand.SITTING);
        var kneeling =
                AT_EASE.legs(85, 88, 0, 92, 4).torso(12, 0).head(22, 0).arms(30, 4, 40, 95).pose();
        stance.action(
                start.to(kneeling, 12).hold(24),
                MotionCommand.KNEEL,
                MotionCommand.SANCTUARY,
                MotionCommand.LIFESTONE_RECALL,
                MotionCommand.MARKETPLACE_RECALL,
                MotionCommand.LOG_OUT);
        stance.action(
                start.between(binding(60), binding(85), 6, 2),
                MotionCommand.SKILL_HEAL_SELF,
                MotionCommand.SKILL_HEAL_OTHER);
        emotes(stance);
    }

    private static void emotes(Stance stance) {
        var start = stance.start();
        var waving = AT_EASE.right(165, 15, 0, 15, 0).pose();
        stance.action(
                start.to(waving, 8).between(AT_EASE.right(165, 48, 0, 15, 0).pose(), waving, 5, 2),
                MotionCommand.WAVE,
                MotionCommand.WAVE_HIGH);
        stance.action(
                start.to(AT_EASE.torso(55, 0).head(10, 0).right(25, 0, 70, 85, 0).pose(), 12)
                        .hold(8),
                MotionCommand.BOW_DEEP);
        stance.action(
                start.between(
                        AT_EASE.legs(25, 50, 25, 50, 4).arms(70, 20, 0, 100).pose(),
                        AT_EASE.head(-15, 0).arms(165, 22, 0, 10).moved(0, 0.15),
                        7,
                        2),
                MotionCommand.CHEER);
        stance.action(
                start.to(AT_EASE.torso(0, 15).right(92, 0, -12, 0, 0).pose(), 8).hold(16),
                MotionCommand.POINT);
        stance.action(
                start.between(AT_EASE.head(24, 0).pose(), AT_EASE.pose(), 5, 2), MotionCommand.NOD);
        stance.action(
                start.between(AT_EASE.head(4, 30).pose(), AT_EASE.head(4, -30).pose(), 5, 2),
                MotionCommand.SHAKE_HEAD);
        var laughing = AT_EASE.arms(10, 12, 55, 80);
        stance.action(
                start.between(
                        laughing.torso(-14, 0).head(-18, 0).pose(),
                        laughing.torso(-5, 0).pose(),
                        4,
                        3),
                MotionCommand.LAUGH,
                MotionCommand.HEARTY_LAUGH);
    }

    private static Pose binding(double elbow) {
        return AT_EASE.head(25, 10).left(30, 4, 30, 60).right(35, 8, 45, elbow, 0).pose();
    }
}
