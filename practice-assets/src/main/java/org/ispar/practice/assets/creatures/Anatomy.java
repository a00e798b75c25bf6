package org.ispar.practice.assets.creatures;

import static org.ispar.practice.assets.shape.Solids.lathe;
import static org.ispar.practice.assets.shape.Solids.point;

import java.util.Arrays;
import org.ispar.core.space.Vector3;
import org.ispar.practice.assets.catalogue.HumanPart;
import org.ispar.practice.assets.rig.Rig;
import org.ispar.practice.assets.shape.FaceMaterial;
import org.ispar.practice.assets.shape.Mesh;

/**
 * The meshes of a two-legged body, each around its joint. Limbs are the right ones, hanging down.
 */
record Anatomy(Mesh head, Mesh chest, Mesh hips, Arm arm, Leg leg) {
    record Arm(Mesh upper, Mesh fore, Mesh hand) {}

    record Leg(Mesh thigh, Mesh shin, Mesh foot, Mesh toes) {}

    /** The distances between joints, in metres. Widths are from the middle. */
    record Build(double hip, double shoulder, double torso, double armBone, double legBone) {}

    /** A tapering limb with rounded ends. */
    static Mesh limb(FaceMaterial material, double length, double top, double bottom) {
        return lathe(
                material,
                6,
                0.6 * bottom,
                -length - 0.6 * bottom,
                bottom,
                -length,
                top,
                -0.1 * length,
                0.95 * top,
                0.25 * top,
                0.5 * top,
                0.8 * top);
    }

    Mesh mesh(HumanPart part) {
        return switch (part) {
            case HEAD -> head;
            case CHEST -> chest;
            case HIPS -> hips;
            case RIGHT_UPPER_ARM -> arm.upper;
            case RIGHT_FOREARM -> arm.fore;
            case RIGHT_HAND -> arm.hand;
            case RIGHT_THIGH -> leg.thigh;
            case RIGHT_SHIN -> leg.shin;
            case RIGHT_FOOT -> leg.foot;
            case RIGHT_TOES -> leg.toes;
            case LEFT_UPPER_ARM -> arm.upper.mirrored();
            case LEFT_FOREARM -> arm.fore.mirrored();
            case LEFT_HAND -> arm.hand.mirrored();
            case LEFT_THIGH -> leg.thigh.mirrored();
            case LEFT_SHIN -> leg.shin.mirrored();
            case LEFT_FOOT -> leg.foot.mirrored();
            case LEFT_TOES -> leg.toes.mirrored();
        };
    }

    Rig rig(Build build) {
        return Rig.standing(
                Arrays.stream(HumanPart.values())
                        .map(part -> new Rig.Bone(parent(part), joint(part, build), mesh(part)))
                        .toList());
    }

    private static int parent(HumanPart part) {
        return switch (part) {
            case HIPS -> Rig.ROOT;
            case LEFT_THIGH, RIGHT_THIGH, CHEST -> HumanPart.HIPS.index();
            case LEFT_UPPER_ARM, RIGHT_UPPER_ARM, HEAD -> HumanPart.CHEST.index();
            default -> part.index() - 1;
        };
    }

    private Vector3 joint(HumanPart part, Build build) {
        var foot = leg.foot.bounds();
        return switch (part) {
            case HIPS -> Vector3.ZERO;
            case CHEST -> point(0, 0, 0.12);
            case HEAD -> point(0, 0, build.torso);
            case LEFT_THIGH -> point(-build.hip, 0, 0);
            case RIGHT_THIGH -> point(build.hip, 0, 0);
            case LEFT_SHIN, RIGHT_SHIN, LEFT_FOOT, RIGHT_FOOT -> point(0, 0, -build.legBone);
            case LEFT_TOES, RIGHT_TOES -> point(0, foot.high().y(), foot.low().z());
            case LEFT_UPPER_ARM -> point(-build.shoulder, 0, 0.83 * build.torso);
            case RIGHT_UPPER_ARM -> point(build.shoulder, 0, 0.83 * build.torso);
            case LEFT_FOREARM, RIGHT_FOREARM, LEFT_HAND, RIGHT_HAND -> point(0, 0, -build.armBone);
        };
    }
}
