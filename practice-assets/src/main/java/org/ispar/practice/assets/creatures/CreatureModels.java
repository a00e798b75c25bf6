package org.ispar.practice.assets.creatures;

import static org.ispar.practice.assets.shape.Angles.pitch;
import static org.ispar.practice.assets.shape.Angles.roll;
import static org.ispar.practice.assets.shape.Angles.yaw;
import static org.ispar.practice.assets.shape.Solids.point;

import org.ispar.core.space.Frame;
import org.ispar.core.terms.ParentLocation;
import org.ispar.practice.assets.archive.Images;
import org.ispar.practice.assets.archive.MotionTableDraft;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.archive.SetupDraft;
import org.ispar.practice.assets.catalogue.HumanPart;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.assets.paint.Portrait;
import org.ispar.practice.assets.rig.Pose;
import org.ispar.practice.assets.rig.Rig;
import org.ispar.practice.assets.shape.Mesh;

/** Adds every creature's Setup, motion table and icon. */
public final class CreatureModels {
    private CreatureModels() {}

    public static void addTo(RecordSet archive) {
        var human = Human.bare().rig(Human.BUILD);
        var humanMotions = BipedMotions.of(archive, human);
        biped(archive, PracticeModel.HUMAN, human, humanMotions);
        // Its joints are exactly a human's, so it shares the animations.
        biped(archive, PracticeModel.SKELETON, MonsterModels.skeleton(), humanMotions);
        var goblin = MonsterModels.goblin();
        biped(archive, PracticeModel.GOBLIN, goblin, BipedMotions.of(archive, goblin));
        var golem = MonsterModels.golem();
        biped(archive, PracticeModel.GOLEM, golem, BipedMotions.of(archive, golem));
        beast(archive, PracticeModel.RAT, Beasts.rat());
        beast(archive, PracticeModel.WOLF, Beasts.wolf());
        beast(archive, PracticeModel.SHEEP, Beasts.sheep());
    }

    /** A held thing is modelled upright around its grip, with its edge or belly towards x. */
    private static void biped(
            RecordSet archive, PracticeModel look, Rig rig, MotionTableDraft motions) {
        var grip = new Frame(point(0, 0, -0.07), pitch(-90).times(yaw(90)));
        var forearm = rig.bones().get(HumanPart.LEFT_FOREARM.index()).mesh().bounds();
        var back = rig.bones().get(HumanPart.CHEST.index()).mesh().bounds();
        var model =
                new SetupDraft(archive, rig, Posture.AT_EASE.pose())
                        .holding(ParentLocation.RIGHT_HAND, HumanPart.RIGHT_HAND.index(), grip)
                        .holding(ParentLocation.LEFT_HAND, HumanPart.LEFT_HAND.index(), grip)
                        .holding(ParentLocation.LEFT_WEAPON, HumanPart.LEFT_HAND.index(), grip)
                        .holding(ParentLocation.LEFT_UNARMED, HumanPart.LEFT_HAND.index(), grip)
                        .holding(
                                ParentLocation.SHIELD,
                                HumanPart.LEFT_FOREARM.index(),
                                new Frame(
                                        point(forearm.low().x() - 0.04, 0, 0.6 * forearm.low().z()),
                                        pitch(-90).times(yaw(-90))))
                        .holding(
                                ParentLocation.BELT,
                                HumanPart.HIPS.index(),
                                new Frame(point(-0.22, 0.05, 0.08), pitch(150)))
                        .holding(
                                ParentLocation.QUIVER,
                                HumanPart.CHEST.index(),
                                new Frame(
                                        point(0.15, back.low().y() - 0.04, back.high().z() + 0.1),
                                        roll(200)));
        var head = rig.bones().get(HumanPart.HEAD.index()).mesh();
        add(archive, look, model, motions, head.yawed(200).pitched(8));
    }

    private static void beast(RecordSet archive, PracticeModel look, Rig rig) {
        add(
                archive,
                look,
                new SetupDraft(archive, rig, Pose.REST),
                BeastMotions.of(archive, rig),
                rig.posed(Pose.REST).yawed(125).pitched(15));
    }

    private static void add(
            RecordSet archive,
            PracticeModel look,
            SetupDraft model,
            MotionTableDraft motions,
            Mesh portrait) {
        float radius = look.radius();
        model.sphere(radius, radius);
        if (look.height() > 2 * radius) {
            model.sphere(radius, look.height() - radius);
        }
        model.add(look);
        motions.add(look.motionTable());
        Images.WITH_ALPHA.image(archive, look.icon(), Portrait.of(portrait));
    }
}
