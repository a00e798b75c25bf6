package org.ispar.practice.assets.figures;

import static org.ispar.practice.assets.shape.Angles.pitch;
import static org.ispar.practice.assets.shape.Angles.roll;
import static org.ispar.practice.assets.shape.Angles.yaw;
import static org.ispar.practice.assets.shape.Shapes.point;

import org.ispar.core.space.Frame;
import org.ispar.core.terms.ParentLocation;
import org.ispar.practice.assets.archive.Archive;
import org.ispar.practice.assets.archive.Images;
import org.ispar.practice.assets.archive.Model;
import org.ispar.practice.assets.archive.Motions;
import org.ispar.practice.assets.catalogue.BodyPart;
import org.ispar.practice.assets.catalogue.Look;
import org.ispar.practice.assets.paint.Portrait;
import org.ispar.practice.assets.rig.Pose;
import org.ispar.practice.assets.rig.Rig;
import org.ispar.practice.assets.shape.Mesh;

/** Adds every creature's Setup, motion table and icon. */
public final class Figures {
    private Figures() {}

    public static void addTo(Archive archive) {
        var human = Human.bare().rig(Human.BUILD);
        var humanMotions = BipedMotions.of(archive, human);
        biped(archive, Look.HUMAN, human, humanMotions);
        // Its joints are exactly a human's, so it shares the animations.
        biped(archive, Look.SKELETON, Monsters.skeleton(), humanMotions);
        var goblin = Monsters.goblin();
        biped(archive, Look.GOBLIN, goblin, BipedMotions.of(archive, goblin));
        var golem = Monsters.golem();
        biped(archive, Look.GOLEM, golem, BipedMotions.of(archive, golem));
        beast(archive, Look.RAT, Beasts.rat());
        beast(archive, Look.WOLF, Beasts.wolf());
        beast(archive, Look.SHEEP, Beasts.sheep());
    }

    /** A held thing is modelled upright around its grip, with its edge or belly towards x. */
    private static void biped(Archive archive, Look look, Rig rig, Motions motions) {
        var grip = new Frame(point(0, 0, -0.07), pitch(-90).times(yaw(90)));
        var forearm = rig.bones().get(BodyPart.LEFT_FOREARM.index()).mesh().bounds();
        var back = rig.bones().get(BodyPart.CHEST.index()).mesh().bounds();
        var model =
                new Model(archive, rig, Posture.AT_EASE.pose())
                        .holding(ParentLocation.RIGHT_HAND, BodyPart.RIGHT_HAND.index(), grip)
                        .holding(ParentLocation.LEFT_HAND, BodyPart.LEFT_HAND.index(), grip)
                        .holding(ParentLocation.LEFT_WEAPON, BodyPart.LEFT_HAND.index(), grip)
                        .holding(ParentLocation.LEFT_UNARMED, BodyPart.LEFT_HAND.index(), grip)
                        .holding(
                                ParentLocation.SHIELD,
                                BodyPart.LEFT_FOREARM.index(),
                                new Frame(
                                        point(forearm.low().x() - 0.04, 0, 0.6 * forearm.low().z()),
                                        pitch(-90).times(yaw(-90))))
                        .holding(
                                ParentLocation.BELT,
                                BodyPart.HIPS.index(),
                                new Frame(point(-0.22, 0.05, 0.08), pitch(150)))
                        .holding(
                                ParentLocation.QUIVER,
                                BodyPart.CHEST.index(),
                                new Frame(
                                        point(0.15, back.low().y() - 0.04, back.high().z() + 0.1),
                                        roll(200)));
        var head = rig.bones().get(BodyPart.HEAD.index()).mesh();
        add(archive, look, model, motions, head.yawed(200).pitched(8));
    }

    private static void beast(Archive archive, Look look, Rig rig) {
        add(
                archive,
                look,
                new Model(archive, rig, Pose.REST),
                BeastMotions.of(archive, rig),
                rig.posed(Pose.REST).yawed(125).pitched(15));
    }

    private static void add(
            Archive archive, Look look, Model model, Motions motions, Mesh portrait) {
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
