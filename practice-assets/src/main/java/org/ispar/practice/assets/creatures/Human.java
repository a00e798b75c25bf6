package org.ispar.practice.assets.creatures;

import static org.ispar.practice.assets.creatures.Anatomy.limb;
import static org.ispar.practice.assets.paint.Paint.BOOTS;
import static org.ispar.practice.assets.paint.Paint.CUIRASS;
import static org.ispar.practice.assets.paint.Paint.GAUNTLETS;
import static org.ispar.practice.assets.paint.Paint.GOLD;
import static org.ispar.practice.assets.paint.Paint.HAIR;
import static org.ispar.practice.assets.paint.Paint.HELMET;
import static org.ispar.practice.assets.paint.Paint.INK;
import static org.ispar.practice.assets.paint.Paint.LINEN;
import static org.ispar.practice.assets.paint.Paint.ROBE;
import static org.ispar.practice.assets.paint.Paint.SHIRT;
import static org.ispar.practice.assets.paint.Paint.SKIN;
import static org.ispar.practice.assets.paint.Paint.TIMBER;
import static org.ispar.practice.assets.paint.Paint.TROUSERS;
import static org.ispar.practice.assets.shape.Solids.box;
import static org.ispar.practice.assets.shape.Solids.lathe;
import static org.ispar.practice.assets.shape.Solids.prism;

import org.ispar.practice.assets.catalogue.Garment;
import org.ispar.practice.assets.creatures.Anatomy.Arm;
import org.ispar.practice.assets.creatures.Anatomy.Leg;
import org.ispar.practice.assets.shape.FaceMaterial;
import org.ispar.practice.assets.shape.Mesh;

/** The human body, bare and in each garment. */
final class Human {
    static final double ARM = 0.275;
    static final double LEG = 0.4;
    static final Anatomy.Build BUILD = new Anatomy.Build(0.095, 0.235, 0.47, ARM, LEG);

    /** How deep the body is for its width. */
    private static final double DEPTH = 0.66;

    private Human() {}

    static Anatomy bare() {
        return new Anatomy(
                Mesh.of(face(), hair()),
                torso(LINEN),
                hips(LINEN.dark()),
                new Arm(limb(SKIN, ARM, 0.066, 0.052), limb(SKIN, ARM, 0.055, 0.04), hand(SKIN)),
                new Leg(
                        limb(SKIN, LEG, 0.095, 0.07),
                        limb(SKIN, LEG, 0.072, 0.05),
                        foot(SKIN),
                        toes(SKIN)));
    }

    /** The body in a garment, of which only the parts that it covers count. */
    static Anatomy wearing(Garment garment) {
        var body = bare();
        var arm = body.arm();
        var leg = body.leg();
        return switch (garment) {
            case SHIRT ->
                    new Anatomy(
                            body.head(),
                            shirt(),
                            body.hips(),
                            new Arm(
                                    limb(SHIRT, ARM, 0.076, 0.06),
                                    Mesh.of(
                                            limb(SHIRT, ARM - 0.03, 0.062, 0.05),
                                            band(LINEN, 0.056, -ARM, 0.05)),
                                    arm.hand()),
                            leg);
            case TROUSERS ->
                    new Anatomy(
                            body.head(),
                            body.chest(),
                            Mesh.of(hips(TROUSERS), belt(TIMBER)),
                            arm,
                            new Leg(
                                    limb(TROUSERS, LEG, 0.104, 0.078),
                                    limb(TROUSERS, LEG, 0.08, 0.056),
                                    leg.foot(),
                                    leg.toes()));
            case BOOTS -> new Anatomy(body.head(), body.chest(), body.hips(), arm, booted(leg));
            case ROBE -> robe(body);
            case CUIRASS ->
                    new Anatomy(
                            body.head(),
                            cuirass(),
                            body.hips(),
                            new Arm(
                                    Mesh.of(
                                            limb(CUIRASS.darker(), ARM, 0.074, 0.062),
                                            lathe(CUIRASS, 6, 0.115, -0.08, 0.11, 0.02, 0.06, 0.085)
                                                    .rolled(14)),
                                    arm.fore(),
                                    arm.hand()),
                            leg);
            case GAUNTLETS ->
                    new Anatomy(
                            body.head(),
                            body.chest(),
                            body.hips(),
                            new Arm(
                                    arm.upper(),
                                    arm.fore(),
                                    Mesh.of(
                                            hand(GAUNTLETS).scaled(1.15),
                                            lathe(GAUNTLETS.dark(), 6, 0.056, -0.02, 0.08, 0.11))),
                            leg);
            case HELMET ->
                    new Anatomy(Mesh.of(face(), helmet()), body.chest(), body.hips(), arm, leg);
        };
    }

    static Mesh helmet() {
        return Mesh.of(
                lathe(HELMET, 8, 0.148, 0.2, 0.135, 0.28, 0.08, 0.345, 0, 0.38),
                lathe(HELMET.dark(), 8, 0.156, 0.19, 0.156, 0.225),
                box(HELMET.dark(), 0.028, 0.02, 0.1).at(0, 0.145, 0.16),
                lathe(HELMET, 8, 0.15, 0.04, 0.14, 0.2).scaled(1, 0.72, 1).at(0, -0.045, 0));
    }

    static Mesh hand(FaceMaterial material) {
        return Mesh.of(
                lathe(material, 4, 0.045, -0.125, 0.062, -0.08, 0.05, 0).scaled(0.8, 1.1, 1),
                box(material, 0.03, 0.03, 0.06).pitched(25).at(-0.02, 0.05, -0.05));
    }

    static Mesh foot(FaceMaterial material) {
        return prism(
                        material, 0.11, -0.065, -0.09, 0.1, -0.09, 0.1, -0.03, 0.04, 0.01, -0.055,
                        0.01)
                .yawed(90);
    }

    static Mesh toes(FaceMaterial material) {
        return prism(material, 0.11, 0, 0, 0.07, 0, 0.065, 0.035, 0, 0.06).yawed(90);
    }

    private static Mesh face() {
        return Mesh.of(
                lathe(SKIN.dark(), 6, 0.055, -0.03, 0.05, 0.06),
                lathe(SKIN, 8, 0.06, 0.025, 0.115, 0.075, 0.128, 0.14, 0.128, 0.23, 0.08, 0.29),
                prism(SKIN.dark(), 0.034, 0.11, 0.115, 0.146, 0.12, 0.11, 0.185).yawed(90),
                box(INK, 0.024, 0.02, 0.034).at(0.046, 0.11, 0.172).paired(),
                box(HAIR, 0.046, 0.02, 0.012).at(0.046, 0.111, 0.207).paired(),
                box(SKIN.darker(), 0.05, 0.02, 0.009).at(0, 0.102, 0.09),
                box(SKIN.dark(), 0.024, 0.035, 0.055).at(0.122, 0.01, 0.155).paired());
    }

    private static Mesh hair() {
        return Mesh.of(
                lathe(HAIR, 8, 0.144, 0.2, 0.138, 0.265, 0.09, 0.315, 0, 0.33)
                        .pitched(12)
                        .at(0, 0.045, 0.005),
                lathe(HAIR.dark(), 8, 0.1, 0.06, 0.136, 0.13, 0.138, 0.23)
                        .scaled(1, 0.7, 1)
                        .at(0, -0.052, 0));
    }

    private static Mesh torso(FaceMaterial material) {
        return lathe(material, 8, 0.158, -0.04, 0.168, 0.1, 0.218, 0.33, 0.2, 0.42, 0.08, 0.475)
                .scaled(1, DEPTH, 1);
    }

    private static Mesh hips(FaceMaterial material) {
        return lathe(material, 8, 0.12, -0.11, 0.196, -0.02, 0.172, 0.13).scaled(1, DEPTH, 1);
    }

    private static Mesh belt(FaceMaterial material) {
        return Mesh.of(
                band(material, 0.192, 0.07, 0.06).scaled(1, DEPTH + 0.03, 1),
                box(GOLD, 0.06, 0.02, 0.07).at(0, 0.125, 0.1));
    }

    private static Mesh band(FaceMaterial material, double radius, double z, double height) {
        return lathe(material, radius > 0.15 ? 8 : 6, radius, z, radius, z + height);
    }

    private static Leg booted(Leg leg) {
        var boot =
                Mesh.of(
                        foot(BOOTS).scaled(1.15, 1, 1),
                        lathe(BOOTS, 6, 0.066, -0.04, 0.082, 0.14),
                        band(BOOTS.light(), 0.094, 0.12, 0.06));
        return new Leg(leg.thigh(), leg.shin(), boot, toes(BOOTS).scaled(1.15, 1.1, 1));
    }

    private static Mesh shirt() {
        return Mesh.of(
                torso(SHIRT),
                lathe(LINEN, 8, 0.115, 0.445, 0.075, 0.495).scaled(1, 0.85, 1),
                prism(LINEN, 0.012, 0, 0, 0.04, 0.1, -0.04, 0.1).pitched(7).at(0, 0.133, 0.32));
    }

    private static Mesh cuirass() {
        return Mesh.of(
                torso(CUIRASS).scaled(1.08, 1.2, 1.02),
                lathe(CUIRASS.dark(), 8, 0.225, -0.14, 0.18, 0).scaled(1, 0.74, 1),
                belt(TIMBER).scaled(1, 1.1, 1).at(0, 0, -0.1),
                lathe(GOLD, 6, 0.05, 0, 0.025, 0.02).pitched(-100).at(0, 0.15, 0.28),
                band(CUIRASS.dark(), 0.095, 0.45, 0.05));
    }

    private static Anatomy robe(Anatomy body) {
        return new Anatomy(
                body.head(),
                Mesh.of(
                        torso(ROBE),
                        lathe(ROBE.dark(), 8, 0.25, 0.35, 0.22, 0.44, 0.09, 0.5)
                                .scaled(1, DEPTH, 1)),
                Mesh.of(
                        lathe(ROBE, 8, 0.25, -0.2, 0.172, 0.13).scaled(1, 0.72, 1),
                        belt(GOLD.dark())),
                new Arm(
                        limb(ROBE, ARM, 0.076, 0.064),
                        Mesh.of(
                                lathe(ROBE, 6, 0.09, 0.02 - ARM, 0.062, 0.03),
                                band(GOLD, 0.093, -ARM, 0.03)),
                        body.arm().hand()),
                new Leg(
                        lathe(ROBE, 6, 0.15, -LEG - 0.04, 0.11, 0),
                        Mesh.of(
                                lathe(ROBE, 6, 0.165, 0.06 - LEG, 0.135, 0.04),
                                lathe(GOLD, 6, 0.17, 0.03 - LEG, 0.167, 0.07 - LEG),
                                body.leg().shin()),
                        body.leg().foot(),
                        body.leg().toes()));
    }
}
