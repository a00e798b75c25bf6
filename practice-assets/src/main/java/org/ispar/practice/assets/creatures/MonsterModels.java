package org.ispar.practice.assets.creatures;

import static org.ispar.practice.assets.creatures.Anatomy.limb;
import static org.ispar.practice.assets.paint.Paint.BONE;
import static org.ispar.practice.assets.paint.Paint.GOBLIN;
import static org.ispar.practice.assets.paint.Paint.INK;
import static org.ispar.practice.assets.paint.Paint.LEAF;
import static org.ispar.practice.assets.paint.Paint.LEATHER;
import static org.ispar.practice.assets.paint.Paint.RED;
import static org.ispar.practice.assets.paint.Paint.STONE;
import static org.ispar.practice.assets.paint.Paint.YELLOW;
import static org.ispar.practice.assets.shape.Solids.ball;
import static org.ispar.practice.assets.shape.Solids.block;
import static org.ispar.practice.assets.shape.Solids.box;
import static org.ispar.practice.assets.shape.Solids.faceted;
import static org.ispar.practice.assets.shape.Solids.hoop;
import static org.ispar.practice.assets.shape.Solids.lathe;
import static org.ispar.practice.assets.shape.Solids.lump;
import static org.ispar.practice.assets.shape.Solids.point;
import static org.ispar.practice.assets.shape.Solids.rod;

import org.ispar.practice.assets.creatures.Anatomy.Arm;
import org.ispar.practice.assets.creatures.Anatomy.Build;
import org.ispar.practice.assets.creatures.Anatomy.Leg;
import org.ispar.practice.assets.paint.Glow;
import org.ispar.practice.assets.rig.Rig;
import org.ispar.practice.assets.shape.Mesh;

/** The two-legged monsters. They have a human's joints, so they can do all that a human can. */
public final class MonsterModels {
    private MonsterModels() {}

    /** A skull that faces forward, with its neck at the origin. */
    public static Mesh skull() {
        return Mesh.of(
                lathe(BONE, 8, 0.085, 0.1, 0.125, 0.15, 0.125, 0.23, 0.08, 0.29, 0, 0.3),
                box(BONE, 0.12, 0.11, 0.06).at(0, 0.055, 0.095),
                box(BONE.dark(), 0.11, 0.12, 0.03).at(0, 0.045, 0.04),
                box(INK, 0.1, 0.1, 0.02).at(0, 0.05, 0.06),
                box(INK, 0.052, 0.03, 0.055).at(0.045, 0.105, 0.185).paired(),
                box(INK, 0.02, 0.02, 0.028).at(0, 0.105, 0.13));
    }

    static Rig skeleton() {
        var head =
                Mesh.of(skull(), box(Glow.RED, 0.018, 0.01, 0.018).at(0.045, 0.12, 0.185).paired());
        var ribs =
                Mesh.times(
                        4,
                        i ->
                                hoop(BONE, 8, 0.115 + 0.022 * Math.min(i, 2), 0.03)
                                        .pitched(80)
                                        .scaled(1, 0.72, 1)
                                        .at(0, 0.02, 0.15 + 0.065 * i));
        var chest =
                Mesh.of(
                        ribs,
                        lathe(BONE.dark(), 4, 0.035, -0.04, 0.03, 0.53).at(0, -0.04, 0),
                        box(BONE, 0.46, 0.045, 0.035).at(0, 0, 0.41),
                        box(BONE, 0.035, 0.02, 0.2).at(0, 0.115, 0.26));
        var hips =
                Mesh.of(
                        lathe(BONE, 6, 0.08, -0.05, 0.15, 0.09).scaled(1, 0.6, 1),
                        faceted(
                                        RED.darker(),
                                        0.03,
                                        -0.04,
                                        -0.26,
                                        0.05,
                                        -0.2,
                                        0.09,
                                        0.05,
                                        -0.09,
                                        0.05)
                                .at(0, 0.085, 0));
        var arm =
                new Arm(
                        bone(Human.ARM, 0.022),
                        bone(Human.ARM, 0.019),
                        Human.hand(BONE).scaled(0.75, 0.85, 1));
        var leg =
                new Leg(
                        bone(Human.LEG, 0.028),
                        bone(Human.LEG, 0.024),
                        Human.foot(BONE).scaled(0.7, 1, 1),
                        Human.toes(BONE.dark()).scaled(0.7, 1, 0.7));
        return new Anatomy(head, chest, hips, arm, leg).rig(Human.BUILD);
    }

    static Rig goblin() {
        var head =
                Mesh.of(
                        ball(GOBLIN, 0.17).scaled(1.05, 1, 0.92).at(0, 0.03, 0.15),
                        faceted(GOBLIN.dark(), 0.05, 0.14, 0.1, 0.27, 0.14, 0.39, 0.29, 0.14, 0.22)
                                .paired(),
                        rod(GOBLIN.dark(), 4, point(0, 0.16, 0.15), point(0, 0.29, 0.1), 0.04, 0),
                        box(YELLOW, 0.06, 0.03, 0.04).rolled(-14).at(0.066, 0.175, 0.19).paired(),
                        box(INK, 0.02, 0.02, 0.034).at(0.06, 0.184, 0.188).paired(),
                        box(INK, 0.13, 0.04, 0.018).at(0, 0.15, 0.075),
                        lathe(BONE, 4, 0.014, 0, 0, 0.05).at(0.048, 0.175, 0.065).paired());
        var chest =
                Mesh.of(
                        lathe(GOBLIN, 8, 0.14, -0.04, 0.17, 0.08, 0.165, 0.26, 0.07, 0.36)
                                .scaled(1, 0.8, 1),
                        hoop(LEATHER.dark(), 8, 0.2, 0.035)
                                .scaled(1, 1.4, 0.72)
                                .pitched(90)
                                .rolled(42)
                                .at(0, 0, 0.16));
        var hips =
                Mesh.of(
                        lathe(LEATHER, 7, 0.19, -0.14, 0.15, 0.1).scaled(1, 0.8, 1),
                        lathe(RED.dark(), 8, 0.165, 0.06, 0.16, 0.12).scaled(1, 0.82, 1));
        var arm =
                new Arm(
                        limb(GOBLIN, 0.23, 0.052, 0.04),
                        Mesh.of(
                                limb(GOBLIN, 0.23, 0.045, 0.04),
                                lathe(LEATHER, 6, 0.05, -0.22, 0.054, -0.13)),
                        Human.hand(GOBLIN));
        var leg =
                new Leg(
                        limb(GOBLIN, 0.25, 0.07, 0.05),
                        limb(GOBLIN, 0.25, 0.052, 0.04),
                        Human.foot(GOBLIN.dark()),
                        Human.toes(GOBLIN.dark()).scaled(1, 1.4, 1));
        return new Anatomy(head, chest, hips, arm, leg)
                .rig(new Build(0.08, 0.195, 0.33, 0.23, 0.25));
    }

    static Rig golem() {
        var head =
                Mesh.of(
                        lathe(STONE, 6, 0.19, -0.06, 0.21, 0.16, 0.13, 0.3).at(0, 0.16, 0),
                        box(STONE.darker(), 0.3, 0.1, 0.06).at(0, 0.32, 0.19),
                        box(Glow.FROST, 0.07, 0.03, 0.045).at(0.065, 0.335, 0.125).paired());
        var chest =
                Mesh.of(
                        lump(STONE, 1, 0.56).scaled(1, 0.72, 0.92).at(0, 0, 0.55),
                        lump(STONE.dark(), 2, 0.3).at(0, 0, 0.12),
                        lump(LEAF, 3, 0.3).scaled(1.1, 0.8, 0.5).at(-0.16, -0.1, 0.88),
                        faceted(Glow.FROST, 0.16, 0, -0.14, 0.1, 0, 0, 0.14, -0.1, 0)
                                .at(0, 0.39, 0.56));
        var arm =
                new Arm(
                        Mesh.of(lump(STONE.light(), 4, 0.27), limb(STONE.dark(), 0.46, 0.17, 0.14)),
                        lump(STONE, 5, 0.22).scaled(1, 1, 1.45).at(0, 0, -0.24),
                        lump(STONE.dark(), 6, 0.21).at(0, 0, -0.1));
        var leg =
                new Leg(
                        limb(STONE.dark(), 0.44, 0.2, 0.16),
                        lump(STONE, 7, 0.22).scaled(1, 1, 1.35).at(0, 0, -0.22),
                        block(STONE.dark(), 0.34, 0.36, 0.2).at(0, 0.02, -0.16),
                        Human.toes(STONE).scaled(3, 2, 2.6));
        return new Anatomy(
                        head, chest, lump(STONE.darker(), 8, 0.34).scaled(1.1, 0.8, 0.7), arm, leg)
                .rig(new Build(0.23, 0.6, 0.95, 0.46, 0.44));
    }

    private static Mesh bone(double length, double radius) {
        return lathe(
                BONE,
                5,
                radius,
                -length,
                1.7 * radius,
                0.025 - length,
                radius,
                0.07 - length,
                radius,
                -0.06,
                1.8 * radius,
                -0.01,
                radius,
                0.025);
    }
}
