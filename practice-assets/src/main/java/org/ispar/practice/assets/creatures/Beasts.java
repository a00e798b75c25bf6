package org.ispar.practice.assets.creatures;

import static org.ispar.practice.assets.creatures.Anatomy.limb;
import static org.ispar.practice.assets.paint.Paint.BONE;
import static org.ispar.practice.assets.paint.Paint.BROWN_FUR;
import static org.ispar.practice.assets.paint.Paint.GREY_FUR;
import static org.ispar.practice.assets.paint.Paint.INK;
import static org.ispar.practice.assets.paint.Paint.IRON;
import static org.ispar.practice.assets.paint.Paint.LINEN;
import static org.ispar.practice.assets.paint.Paint.PINK;
import static org.ispar.practice.assets.paint.Paint.RED;
import static org.ispar.practice.assets.paint.Paint.YELLOW;
import static org.ispar.practice.assets.shape.Solids.ball;
import static org.ispar.practice.assets.shape.Solids.box;
import static org.ispar.practice.assets.shape.Solids.lathe;
import static org.ispar.practice.assets.shape.Solids.lump;
import static org.ispar.practice.assets.shape.Solids.point;
import static org.ispar.practice.assets.shape.Solids.rod;

import java.util.ArrayList;
import org.ispar.core.space.Vector3;
import org.ispar.practice.assets.rig.Rig;
import org.ispar.practice.assets.rig.Rig.Bone;
import org.ispar.practice.assets.shape.FaceMaterial;
import org.ispar.practice.assets.shape.Mesh;

/**
 * The four-legged animals. After body, head and tail come two bones for each leg, front left first.
 */
final class Beasts {
    static final int BODY = 0;
    static final int HEAD = 1;
    static final int TAIL = 2;
    static final int FIRST_LEG = 3;

    private Beasts() {}

    static Rig rat() {
        var body = lengthwise(BROWN_FUR, 0, -0.38, 0.15, -0.3, 0.21, -0.12, 0.18, 0.12, 0.11, 0.3);
        var head =
                Mesh.of(
                        lengthwise(
                                BROWN_FUR.light(),
                                0.08,
                                -0.06,
                                0.125,
                                0.05,
                                0.085,
                                0.17,
                                0.025,
                                0.3),
                        ball(PINK, 0.03).at(0, 0.305, 0),
                        lathe(PINK, 7, 0.065, 0, 0.065, 0.016)
                                .pitched(90)
                                .yawed(-20)
                                .at(0.095, 0.03, 0.135)
                                .paired(),
                        ball(RED, 0.021).at(0.068, 0.15, 0.058).paired(),
                        box(BONE, 0.03, 0.012, 0.05).at(0, 0.26, -0.05));
        var tail =
                Mesh.of(
                        rod(PINK, 5, Vector3.ZERO, point(0, -0.28, -0.04), 0.034, 0.022),
                        rod(PINK, 5, point(0, -0.27, -0.04), point(0, -0.56, 0.06), 0.022, 0.005));
        return rig(
                body,
                new Bone(BODY, point(0, 0.27, 0.02), head),
                new Bone(BODY, point(0, -0.34, -0.01), tail),
                point(0.12, 0.18, -0.09),
                0.1,
                limb(BROWN_FUR.dark(), 0.1, 0.06, 0.034),
                paw(PINK.dark(), 0.1, 0.025));
    }

    static Rig wolf() {
        var body =
                Mesh.of(
                        lengthwise(
                                        GREY_FUR, 0.08, -0.52, 0.17, -0.42, 0.15, -0.12, 0.22, 0.2,
                                        0.16, 0.46)
                                .scaled(0.9, 1, 1.1),
                        lump(GREY_FUR.light(), 2, 0.26).scaled(0.9, 1, 1.1).at(0, 0.36, 0.05));
        var head =
                Mesh.of(
                        lengthwise(GREY_FUR, 0.09, -0.08, 0.15, 0.04, 0.12, 0.17, 0.06, 0.22),
                        lengthwise(GREY_FUR.lighter(), 0.075, 0.16, 0.046, 0.37).at(0, 0, -0.03),
                        lengthwise(GREY_FUR.dark(), 0.05, 0.1, 0.03, 0.32)
                                .pitched(-9)
                                .at(0, 0, -0.06),
                        box(INK, 0.05, 0.04, 0.04).at(0, 0.37, -0.008),
                        lathe(GREY_FUR.darker(), 4, 0.06, 0, 0, 0.16)
                                .rolled(12)
                                .at(0.075, 0.02, 0.1)
                                .paired(),
                        box(YELLOW, 0.036, 0.03, 0.024).at(0.064, 0.172, 0.058).paired(),
                        lathe(BONE, 4, 0, -0.04, 0.011, 0).at(0.026, 0.33, -0.065).paired());
        var tail = lengthwise(GREY_FUR.dark(), 0, -0.5, 0.08, -0.3, 0.04, 0.03).pitched(32);
        return rig(
                body,
                new Bone(BODY, point(0, 0.55, 0.17), head),
                new Bone(BODY, point(0, -0.48, 0.07), tail),
                point(0.115, 0.34, -0.08),
                0.27,
                limb(GREY_FUR, 0.27, 0.11, 0.06),
                paw(GREY_FUR.light(), 0.27, 0.05));
    }

    static Rig sheep() {
        var body =
                Mesh.of(
                        lump(LINEN, 1, 0.34).at(0, 0.17, 0.02),
                        lump(LINEN, 5, 0.35).at(0, -0.18, 0.02),
                        lump(LINEN.light(), 3, 0.3).at(0, 0, 0.12));
        var head =
                Mesh.of(
                        lengthwise(IRON, 0.08, -0.04, 0.115, 0.08, 0.06, 0.27).pitched(-22),
                        lump(LINEN, 4, 0.115).at(0, 0.03, 0.08),
                        ball(IRON.dark(), 0.07)
                                .scaled(1.2, 0.35, 0.55)
                                .rolled(18)
                                .at(0.16, 0.04, 0.02)
                                .paired(),
                        ball(LINEN, 0.022).at(0.07, 0.16, 0).paired());
        return rig(
                body,
                new Bone(BODY, point(0, 0.46, 0.17), head),
                new Bone(BODY, point(0, -0.48, 0.08), lump(LINEN, 6, 0.085).at(0, -0.04, -0.03)),
                point(0.15, 0.25, -0.16),
                0.19,
                limb(LINEN.dark(), 0.19, 0.085, 0.05),
                paw(IRON, 0.19, 0.036));
    }

    /** A profile, as pairs of radius and y, swept around the y axis. */
    private static Mesh lengthwise(FaceMaterial material, double... profile) {
        return lathe(material, 6, profile).pitched(-90);
    }

    private static Mesh paw(FaceMaterial material, double length, double radius) {
        return Mesh.of(
                limb(material, length - radius, 1.15 * radius, 0.85 * radius),
                box(material, 2.2 * radius, 3.2 * radius, 1.2 * radius)
                        .at(0, 0.6 * radius, 0.3 * radius - length));
    }

    private static Rig rig(
            Mesh body,
            Bone head,
            Bone tail,
            Vector3 shoulder,
            double legBone,
            Mesh upper,
            Mesh lower) {
        var bones = new ArrayList<Bone>();
        bones.add(new Bone(Rig.ROOT, Vector3.ZERO, body));
        bones.add(head);
        bones.add(tail);
        for (int leg = 0; leg < 4; leg++) {
            bones.add(
                    new Bone(
                            BODY,
                            point(
                                    leg % 2 == 0 ? -shoulder.x() : shoulder.x(),
                                    leg < 2 ? shoulder.y() : -shoulder.y(),
                                    shoulder.z()),
                            upper));
            bones.add(new Bone(bones.size() - 1, point(0, 0, -legBone), lower));
        }
        return Rig.standing(bones);
    }
}
