package org.ispar.practice.assets.things;

import static org.ispar.practice.assets.paint.Paint.BLUE;
import static org.ispar.practice.assets.paint.Paint.BONE;
import static org.ispar.practice.assets.paint.Paint.COPPER;
import static org.ispar.practice.assets.paint.Paint.GOLD;
import static org.ispar.practice.assets.paint.Paint.GREEN;
import static org.ispar.practice.assets.paint.Paint.GREY_FUR;
import static org.ispar.practice.assets.paint.Paint.ICE;
import static org.ispar.practice.assets.paint.Paint.IRON;
import static org.ispar.practice.assets.paint.Paint.LEAF;
import static org.ispar.practice.assets.paint.Paint.LEATHER;
import static org.ispar.practice.assets.paint.Paint.LINEN;
import static org.ispar.practice.assets.paint.Paint.PINK;
import static org.ispar.practice.assets.paint.Paint.RED;
import static org.ispar.practice.assets.paint.Paint.STEEL;
import static org.ispar.practice.assets.paint.Paint.STRAW;
import static org.ispar.practice.assets.paint.Paint.TIMBER;
import static org.ispar.practice.assets.paint.Paint.WOOD;
import static org.ispar.practice.assets.paint.Paint.YELLOW;
import static org.ispar.practice.assets.shape.Solids.ball;
import static org.ispar.practice.assets.shape.Solids.block;
import static org.ispar.practice.assets.shape.Solids.box;
import static org.ispar.practice.assets.shape.Solids.faceted;
import static org.ispar.practice.assets.shape.Solids.hoop;
import static org.ispar.practice.assets.shape.Solids.lathe;
import static org.ispar.practice.assets.shape.Solids.prism;
import static org.ispar.practice.assets.shape.Solids.wire;

import org.ispar.practice.assets.paint.Glow;
import org.ispar.practice.assets.paint.Paint;
import org.ispar.practice.assets.shape.Mesh;

/** Loot, upright and facing south. Small things are larger than life, to be found in the grass. */
public final class Goods {
    private Goods() {}

    static Mesh pack() {
        return Mesh.of(
                lathe(LEATHER, 8, 0.17, 0, 0.21, 0.06, 0.2, 0.34, 0.13, 0.42).scaled(1, 0.7, 1),
                lathe(LEATHER.darker(), 8, 0.215, 0.26, 0.21, 0.36, 0.13, 0.44).scaled(1, 0.74, 1),
                box(LEATHER.light(), 0.2, 0.06, 0.13).at(0, -0.14, 0.12),
                box(GOLD, 0.06, 0.03, 0.08).at(0, -0.15, 0.26),
                hoop(TIMBER, 6, 0.06, 0.025).at(0, 0, 0.45));
    }

    public static Mesh pouch() {
        return Mesh.of(
                lathe(STRAW.dark(), 7, 0.08, 0, 0.15, 0.06, 0.14, 0.16, 0.05, 0.25, 0.1, 0.33),
                lathe(RED, 7, 0.068, 0.23, 0.066, 0.265));
    }

    public static Mesh potion(Paint liquid) {
        return Mesh.of(
                lathe(liquid, 8, 0.06, 0, 0.115, 0.055, 0.115, 0.13, 0.08, 0.175),
                lathe(ICE, 8, 0.08, 0.175, 0.036, 0.21, 0.036, 0.26, 0.052, 0.275),
                lathe(WOOD, 6, 0.03, 0.275, 0.036, 0.32));
    }

    static Mesh coins() {
        return Mesh.of(
                stack(5).at(-0.05, 0.05, 0),
                stack(3).at(0.09, 0, 0),
                stack(1).pitched(55).at(-0.02, -0.09, 0.055));
    }

    static Mesh key() {
        return Mesh.of(
                hoop(GOLD, 8, 0.062, 0.034).at(0, 0, 0.3),
                block(GOLD, 0.034, 0.03, 0.24),
                block(GOLD, 0.07, 0.026, 0.03).at(0.045, 0, 0),
                block(GOLD, 0.06, 0.026, 0.03).at(0.04, 0, 0.06));
    }

    public static Mesh book(Paint cover) {
        return Mesh.of(
                block(LINEN, 0.23, 0.06, 0.3).at(0.005, 0, 0.01),
                block(cover, 0.25, 0.014, 0.32).at(0, -0.037, 0),
                block(cover, 0.25, 0.014, 0.32).at(0, 0.037, 0),
                block(cover.darker(), 0.04, 0.095, 0.325).at(-0.115, 0, 0),
                faceted(GOLD, 0.02, 0, -0.08, 0.06, 0, 0, 0.08, -0.06, 0).at(0.015, -0.045, 0.17));
    }

    static Mesh scroll() {
        var roll =
                Mesh.of(
                                lathe(LINEN.dark(), 6, 0.03, -0.13, 0.03, 0.13),
                                lathe(WOOD, 6, 0.016, -0.16, 0.016, 0.16))
                        .rolled(90);
        var lines = Mesh.times(3, i -> box(TIMBER, 0.16, 0.016, 0.014).at(0, 0, 0.23 - 0.04 * i));
        return Mesh.of(
                block(LINEN, 0.24, 0.01, 0.3),
                roll,
                roll.at(0, 0, 0.3),
                lines,
                ball(RED, 0.032).scaled(1, 0.4, 1).at(0.05, -0.008, 0.08));
    }

    static Mesh gem() {
        return lathe(GREEN.light(), 7, 0, 0, 0.13, 0.14, 0.08, 0.2);
    }

    static Mesh ring() {
        return Mesh.of(
                hoop(GOLD, 10, 0.08, 0.03), lathe(RED, 6, 0.025, 0.08, 0.052, 0.12, 0.03, 0.15));
    }

    static Mesh amulet() {
        return Mesh.of(
                wire(GOLD.dark(), 0.01, 0, 0.06, 0.1, 0.19, 0.07, 0.27, 0, 0.29).paired(),
                lathe(GOLD, 8, 0.08, -0.012, 0.08, 0.012).pitched(90),
                ball(BLUE, 0.05).scaled(1, 0.7, 1));
    }

    public static Mesh apple() {
        return Mesh.of(
                ball(RED, 0.1).scaled(1, 1, 0.92).at(0, 0, 0.09),
                wire(TIMBER, 0.01, 0, 0.17, -0.015, 0.23),
                leaf(0.09).rolled(65).at(0, 0, 0.195));
    }

    public static Mesh bread() {
        return Mesh.of(
                ball(COPPER.light(), 0.1).scaled(2, 1, 0.85).at(0, 0, 0.07),
                Mesh.times(
                        3,
                        i ->
                                ball(STRAW.lighter(), 0.07)
                                        .scaled(0.22, 1.1, 0.7)
                                        .yawed(-20)
                                        .at(0.075 * (i - 1), 0, i == 1 ? 0.11 : 0.1)));
    }

    static Mesh cheese() {
        var hole = ball(GOLD.darker(), 0.022).scaled(1, 0.3, 1);
        return Mesh.of(
                prism(YELLOW, 0.12, -0.15, 0, 0.15, 0, 0.12, 0.12, 0.05, 0.19)
                        .pitched(-90)
                        .at(0, 0, 0.06),
                hole.at(-0.05, 0, 0.045),
                hole.at(0.03, 0, 0.08),
                hole.at(0.1, 0, 0.04));
    }

    static Mesh healingKit() {
        var heart = Emblems.heart(RED).scaled(0.075).at(0, -0.066, 0.1);
        return Mesh.of(
                block(LINEN, 0.3, 0.13, 0.2),
                heart,
                wire(LEATHER, 0.016, -0.06, 0.2, -0.05, 0.25, 0.05, 0.25, 0.06, 0.2));
    }

    static Mesh pelt() {
        var leg = prism(GREY_FUR.dark(), 0.02, -0.07, 0, 0.07, 0, 0.03, 0.3, -0.03, 0.3);
        return Mesh.of(
                faceted(
                        GREY_FUR, 0.08, 0, -0.27, 0.16, -0.18, 0.16, 0.16, 0, 0.32, -0.16, 0.16,
                        -0.16, -0.18),
                Mesh.of(leg.rolled(62).at(0, 0, 0.07), leg.rolled(122).at(0, 0, -0.08)).paired(),
                leg.scaled(0.7).rolled(180).at(0, 0, -0.18));
    }

    public static Mesh bone() {
        var knuckle = ball(BONE, 0.04).at(0.028, 0, 0).paired();
        return Mesh.of(
                lathe(BONE, 6, 0.026, -0.16, 0.026, 0.16),
                knuckle.at(0, 0, 0.16),
                knuckle.at(0, 0, -0.16));
    }

    static Mesh ingot() {
        return lathe(STEEL.dark(), 4, 0.11, 0, 0.085, 0.09).scaled(2, 1, 1);
    }

    public static Mesh hammer() {
        return Mesh.of(
                lathe(WOOD, 6, 0.024, 0, 0.02, 0.36),
                prism(
                        IRON.light(),
                        0.08,
                        -0.1,
                        0.29,
                        0.05,
                        0.29,
                        0.14,
                        0.32,
                        0.05,
                        0.39,
                        -0.1,
                        0.39));
    }

    static Mesh manaStone() {
        var shard = lathe(BLUE.light(), 5, 0.04, 0, 0.062, 0.2, 0, 0.29);
        return Mesh.of(
                shard,
                shard.scaled(0.65).rolled(32).at(0.03, -0.02, 0.015),
                shard.scaled(0.5).rolled(-38).at(-0.03, -0.03, 0.015));
    }

    static Mesh scarab() {
        var legs =
                Mesh.times(
                                3,
                                i ->
                                        wire(
                                                IRON,
                                                0.011,
                                                0,
                                                0,
                                                0.11,
                                                0.06 * (i - 1),
                                                0.135,
                                                0.11 * (i - 1)))
                        .paired();
        return Mesh.of(
                ball(COPPER, 0.1).scaled(0.52, 0.5, 1).at(0.036, 0, -0.015).paired(),
                ball(COPPER.darker(), 0.05).at(0, 0, 0.09),
                legs);
    }

    static Mesh herb() {
        var leaves =
                Mesh.times(2, i -> leaf(0.15 - 0.02 * i).rolled(55).at(0, 0, 0.06 + 0.09 * i))
                        .paired();
        return Mesh.of(
                wire(LEAF.dark(), 0.011, 0, 0, 0, 0.25), leaves, ball(PINK, 0.038).at(0, 0, 0.28));
    }

    public static Mesh taper() {
        return Mesh.of(
                lathe(GOLD.dark(), 8, 0.08, 0, 0.04, 0.03),
                lathe(RED.light(), 6, 0.032, 0.03, 0.028, 0.24),
                lathe(Glow.LAMP, 5, 0, 0.24, 0.028, 0.275, 0, 0.35));
    }

    private static Mesh leaf(double length) {
        return faceted(LEAF, 0.2, 0, 0, 0.27, 0.45, 0, 1, -0.27, 0.45).scaled(length);
    }

    private static Mesh stack(int coins) {
        return Mesh.times(
                coins,
                i ->
                        lathe(i % 2 == 0 ? GOLD : GOLD.darker(), 8, 0.07, 0, 0.07, 0.026)
                                .at(0.006 * (i % 3), 0, 0.026 * i));
    }
}
