package org.ispar.practice.assets.things;

import static org.ispar.practice.assets.paint.Paint.BLUE;
import static org.ispar.practice.assets.paint.Paint.GOLD;
import static org.ispar.practice.assets.paint.Paint.IRON;
import static org.ispar.practice.assets.paint.Paint.LEATHER;
import static org.ispar.practice.assets.paint.Paint.LINEN;
import static org.ispar.practice.assets.paint.Paint.RED;
import static org.ispar.practice.assets.paint.Paint.STEEL;
import static org.ispar.practice.assets.paint.Paint.STRAW;
import static org.ispar.practice.assets.paint.Paint.TIMBER;
import static org.ispar.practice.assets.paint.Paint.WOOD;
import static org.ispar.practice.assets.shape.Solids.ball;
import static org.ispar.practice.assets.shape.Solids.box;
import static org.ispar.practice.assets.shape.Solids.faceted;
import static org.ispar.practice.assets.shape.Solids.lathe;
import static org.ispar.practice.assets.shape.Solids.prism;
import static org.ispar.practice.assets.shape.Solids.wire;

import org.ispar.practice.assets.paint.Glow;
import org.ispar.practice.assets.paint.Paint;
import org.ispar.practice.assets.shape.Mesh;

/** What is held. Each stands upright with its grip at the origin, and its edge towards x. */
public final class Weapons {
    private Weapons() {}

    public static Mesh sword() {
        return Mesh.of(blade(0.88, 0.048), hilt(0.26, GOLD));
    }

    static Mesh dagger() {
        return Mesh.of(blade(0.42, 0.04), hilt(0.14, IRON));
    }

    public static Mesh axe() {
        return Mesh.of(
                lathe(WOOD, 6, 0.026, -0.15, 0.024, 0.68),
                box(IRON, 0.11, 0.06, 0.12).at(0, 0, 0.57),
                faceted(
                        STEEL, 0.06, 0.04, 0.52, 0.2, 0.4, 0.26, 0.5, 0.26, 0.64, 0.2, 0.73, 0.04,
                        0.62));
    }

    static Mesh mace() {
        return Mesh.of(
                lathe(TIMBER, 6, 0.028, -0.14, 0.024, 0.5),
                ball(IRON.light(), 0.1).at(0, 0, 0.55),
                lathe(STEEL, 4, 0.04, 0.08, 0, 0.17).rolled(90).around(6).at(0, 0, 0.55),
                lathe(STEEL, 4, 0.04, 0.63, 0, 0.72));
    }

    static Mesh bow() {
        var limb =
                Mesh.of(
                        wire(WOOD, 0.026, 0, 0, -0.02, 0.22, -0.09, 0.42, -0.2, 0.58, -0.2, 0.66),
                        wire(LINEN, 0.008, -0.21, 0, -0.21, 0.59));
        return Mesh.of(limb, limb.pitched(180), lathe(RED.dark(), 6, 0.033, -0.08, 0.033, 0.08));
    }

    /** Its nock is at the origin. */
    static Mesh arrow() {
        var feather = prism(RED, 0.006, -0.055, 0, 0.055, 0, 0.045, 0.1, 0, 0.19, -0.045, 0.1);
        return Mesh.of(
                lathe(STRAW, 4, 0.012, 0, 0.012, 0.8),
                faceted(STEEL, 0.025, -0.045, 0.76, 0.045, 0.76, 0, 0.92),
                feather,
                feather.yawed(90));
    }

    static Mesh wand() {
        return Mesh.of(
                lathe(TIMBER, 6, 0.016, -0.1, 0.024, 0.36),
                lathe(GOLD, 6, 0.026, 0.32, 0.05, 0.39),
                lathe(GOLD, 6, 0, -0.14, 0.026, -0.1, 0.02, -0.07),
                lathe(Glow.VIOLET, 5, 0.03, 0.39, 0.062, 0.46, 0, 0.58));
    }

    /** It faces south. */
    public static Mesh shield() {
        double[] outline = {
            0, -0.38, 0.2, -0.2, 0.27, 0.05, 0.27, 0.28, 0, 0.33, -0.27, 0.28, -0.27, 0.05, -0.2,
            -0.2
        };
        return Mesh.of(
                prism(STEEL.dark(), 0.04, outline),
                prism(BLUE, 0.06, outline).scaled(0.85, 1, 0.87),
                box(WOOD, 0.4, 0.02, 0.36).at(0, 0.03, 0.04),
                faceted(GOLD, 0.08, 0, -0.19, 0.13, 0.02, 0, 0.2, -0.13, 0.02).at(0, -0.032, 0));
    }

    private static Mesh blade(double length, double halfWidth) {
        return faceted(
                STEEL,
                0.035,
                -halfWidth,
                0.09,
                halfWidth,
                0.09,
                halfWidth,
                length - 0.14,
                0,
                length,
                -halfWidth,
                length - 0.14);
    }

    private static Mesh hilt(double width, Paint metal) {
        return Mesh.of(
                box(metal, width, 0.045, 0.045).at(0, 0, 0.085),
                lathe(LEATHER, 6, 0.024, -0.09, 0.024, 0.07),
                ball(metal, 0.04).at(0, 0, -0.11));
    }
}
