package org.ispar.practice.assets.creatures;

import java.util.List;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.Sound;
import org.ispar.practice.assets.archive.MotionTableDraft.Stance;
import org.ispar.practice.assets.catalogue.HumanPart;
import org.ispar.practice.assets.rig.AnimationDraft;

/** How a two-legged body attacks. */
final class AttackMotions {
    /** The attack commands of one height, which is 1, 0 or -1. */
    record Level(
            int height,
            MotionCommand slash,
            MotionCommand backhand,
            MotionCommand thrust,
            MotionCommand first,
            MotionCommand second,
            MotionCommand third) {
        MotionCommand[] all() {
            return new MotionCommand[] {slash, backhand, thrust, first, second, third};
        }
    }

    static final List<Level> LEVELS =
            List.of(
                    new Level(
                            1,
                            MotionCommand.SLASH_HIGH,
                            MotionCommand.BACKHAND_HIGH,
                            MotionCommand.THRUST_HIGH,
                            MotionCommand.ATTACK_HIGH_1,
                            MotionCommand.ATTACK_HIGH_2,
                            MotionCommand.ATTACK_HIGH_3),
                    new Level(
                            0,
                            MotionCommand.SLASH_MED,
                            MotionCommand.BACKHAND_MED,
                            MotionCommand.THRUST_MED,
                            MotionCommand.ATTACK_MED_1,
                            MotionCommand.ATTACK_MED_2,
                            MotionCommand.ATTACK_MED_3),
                    new Level(
                            -1,
                            MotionCommand.SLASH_LOW,
                            MotionCommand.BACKHAND_LOW,
                            MotionCommand.THRUST_LOW,
                            MotionCommand.ATTACK_LOW_1,
                            MotionCommand.ATTACK_LOW_2,
                            MotionCommand.ATTACK_LOW_3));

    private AttackMotions() {}

    static void unarmed(Stance stance) {
        var guard = new Posture(stance.pose());
        for (var level : LEVELS) {
            int h = level.height;
            var right =
                    blow(
                            stance,
                            guard.torso(2, -35).right(-10, 20, 15, 120, 0),
                            lunge(guard, h)
                                    .torso(16 - 10 * h, 32)
                                    .right(100 + 10 * h, 0, -25, 5, 0));
            var left =
                    blow(
                            stance,
                            guard.torso(2, 20).left(0, 20, 10, 120),
                            lunge(guard, h).torso(16 - 10 * h, -38).left(100 + 10 * h, 0, -30, 5));
            stance.action(right, level.first, level.third, level.slash, level.thrust);
            stance.action(left, level.second, level.backhand);
        }
    }

    static void armed(Stance stance) {
        var guard = new Posture(stance.pose());
        for (var level : LEVELS) {
            int h = level.height;
            var lunge = lunge(guard, h);
            int lean = 16 - 10 * h;
            var slash =
                    blow(
                            stance,
                            guard.torso(-4, -35).right(125 + 12 * h, 25, -20, 55, -10),
                            lunge.torso(lean, 22).right(82 + 16 * h, 0, -10, 8, -62));
            stance.action(
                    slash.to(
                            lunge.torso(lean + 5, 40)
                                    .right(55 + 16 * h, 0, 25, 10, -65)
                                    .moved(0.16, 0),
                            3),
                    level.slash,
                    level.first);
            var backhand =
                    blow(
                            stance,
                            guard.torso(2, 35).right(100 + 12 * h, 0, 55, 75, -10),
                            lunge.torso(lean, -5).right(82 + 16 * h, 0, 5, 6, -62));
            stance.action(
                    backhand.to(
                            lunge.torso(lean, -25)
                                    .right(60 + 16 * h, 10, -25, 6, -65)
                                    .moved(0.16, 0),
                            3),
                    level.backhand,
                    level.second);
            var thrust =
                    blow(
                            stance,
                            guard.torso(0, -35).right(-25, 15, 30, 100, -70),
                            lunge.torso(lean, 28).right(95 + 6 * h, 0, -22, 5, -82));
            stance.action(thrust.hold(3), level.thrust, level.third);
        }
    }

    static void archery(Stance stance) {
        var guard = new Posture(stance.pose());
        stance.state(draw(stance, 0), MotionCommand.AIM_LEVEL);
        stance.state(draw(stance, 18), MotionCommand.AIM_HIGH_15, MotionCommand.AIM_HIGH_30);
        stance.state(
                draw(stance, 42),
                MotionCommand.AIM_HIGH_45,
                MotionCommand.AIM_HIGH_60,
                MotionCommand.AIM_HIGH_75,
                MotionCommand.AIM_HIGH_90);
        stance.state(draw(stance, -18), MotionCommand.AIM_LOW_15, MotionCommand.AIM_LOW_30);
        stance.state(
                draw(stance, -42),
                MotionCommand.AIM_LOW_45,
                MotionCommand.AIM_LOW_60,
                MotionCommand.AIM_LOW_75,
                MotionCommand.AIM_LOW_90);
        stance.state(
                stance.start().to(guard.right(150, 15, 10, 105, 0).pose(), 11),
                MotionCommand.RELOAD,
                MotionCommand.UNLOAD);
        var loosed =
                draw(stance, 0)
                        .hold(3)
                        .sounding(Sound.BOW_RELEASE)
                        .striking()
                        .to(aim(guard, 0).right(0, 85, 15, 120, 0).pose(), 3);
        stance.action(loosed, MotionCommand.SHOOT, MotionCommand.MISSILE_ATTACK_1);
    }

    private static AnimationDraft draw(Stance stance, double elevation) {
        return stance.start()
                .sounding(Sound.BOW_PULL)
                .to(aim(new Posture(stance.pose()), elevation).pose(), 12);
    }

    /** Side on to the target, so that leaning sideways raises both arms together. */
    private static Posture aim(Posture guard, double elevation) {
        return guard.torso(0, -65)
                .turned(HumanPart.CHEST, 0, elevation, -65)
                .left(90, 0, -62, 2)
                .right(0, 90, 48, 132, 0);
    }

    private static Posture lunge(Posture guard, int height) {
        int crouch = height < 0 ? 28 : 0;
        return guard.legs(44 + crouch, 46 + crouch, -20, 18 + 1.5 * crouch, 6);
    }

    private static AnimationDraft blow(Stance stance, Posture windUp, Posture strike) {
        return stance.start()
                .to(windUp.moved(-0.04, 0), 8)
                .sounding(Sound.SWOOSH_1)
                .to(strike.moved(0.16, 0), 4)
                .striking();
    }
}
