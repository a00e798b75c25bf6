package org.ispar.practice.assets.things;

import static org.ispar.practice.assets.paint.Paint.IRON;
import static org.ispar.practice.assets.paint.Paint.LEATHER;
import static org.ispar.practice.assets.paint.Paint.LINEN;
import static org.ispar.practice.assets.paint.Paint.RED;
import static org.ispar.practice.assets.paint.Paint.STONE;
import static org.ispar.practice.assets.paint.Paint.STRAW;
import static org.ispar.practice.assets.paint.Paint.TIMBER;
import static org.ispar.practice.assets.paint.Paint.WOOD;
import static org.ispar.practice.assets.shape.Solids.ball;
import static org.ispar.practice.assets.shape.Solids.block;
import static org.ispar.practice.assets.shape.Solids.box;
import static org.ispar.practice.assets.shape.Solids.lathe;
import static org.ispar.practice.assets.shape.Solids.lump;
import static org.ispar.practice.assets.shape.Solids.point;
import static org.ispar.practice.assets.shape.Solids.prism;
import static org.ispar.practice.assets.shape.Solids.rod;

import org.ispar.practice.assets.creatures.MonsterModels;
import org.ispar.practice.assets.paint.Glow;
import org.ispar.practice.assets.shape.Mesh;

/** Things that stand on the ground, both as the server's objects and as furniture. */
public final class Clutter {
    private Clutter() {}

    public static Mesh barrel() {
        return Mesh.of(
                lathe(WOOD, 10, 0.33, 0, 0.41, 0.3, 0.41, 0.7, 0.33, 1),
                lathe(IRON, 10, 0.39, 0.17, 0.412, 0.25),
                lathe(IRON, 10, 0.412, 0.75, 0.39, 0.83),
                lathe(WOOD.darker(), 10, 0.28, 1, 0.28, 1.006));
    }

    public static Mesh crate() {
        var side =
                Mesh.of(
                        block(WOOD.darker(), 0.1, 0.1, 0.8).at(0.36, 0.36, 0),
                        block(WOOD.darker(), 0.62, 0.08, 0.1).at(0, 0.36, 0),
                        block(WOOD.darker(), 0.62, 0.08, 0.1).at(0, 0.36, 0.7),
                        box(WOOD.dark(), 0.9, 0.04, 0.1).rolled(45).at(0, 0.37, 0.4));
        return Mesh.of(block(WOOD.light(), 0.74, 0.74, 0.78), side.around(4));
    }

    public static Mesh remains() {
        var bone = Goods.bone().pitched(90).scaled(1.2).at(0, 0, 0.05);
        return Mesh.of(
                lump(LEATHER.darker(), 2, 0.4).scaled(1.2, 0.8, 0.35).at(0, -0.08, 0.05),
                MonsterModels.skull().pitched(12).at(0.05, 0.25, -0.02),
                bone.yawed(60).at(-0.32, 0.2, 0),
                bone.yawed(-35).at(0.3, -0.05, 0.1));
    }

    static Mesh signpost() {
        var board =
                prism(WOOD.light(), 0.05, -0.3, -0.13, 0.5, -0.13, 0.68, 0, 0.5, 0.13, -0.3, 0.13);
        var lettered = Mesh.of(board, box(TIMBER, 0.55, 0.06, 0.04).at(0.15, 0, 0));
        return Mesh.of(
                lathe(TIMBER, 5, 0.08, 0, 0.07, 2.1, 0, 2.2),
                lettered.at(0, 0.09, 1.85),
                lettered.yawed(170).at(0, 0.09, 1.5));
    }

    static Mesh dummy() {
        var target =
                Mesh.of(lathe(LINEN, 8, 0.16, 0, 0.16, 0.03), lathe(RED, 8, 0.08, 0.03, 0.08, 0.04))
                        .pitched(-90);
        return Mesh.of(
                lathe(TIMBER, 5, 0.06, 0, 0.05, 1.5),
                box(TIMBER, 1.1, 0.08, 0.08).at(0, 0, 1.32),
                lathe(STRAW, 8, 0.24, 0.68, 0.19, 0.85, 0.26, 1.3, 0.1, 1.46).scaled(1, 0.8, 1),
                ball(STRAW.dark(), 0.17).at(0, 0, 1.62),
                target.at(0, 0.18, 1.13));
    }

    static Mesh campfire() {
        return Mesh.of(
                Mesh.times(
                        9,
                        i ->
                                lump(i % 2 == 0 ? STONE : STONE.dark(), i, 0.15)
                                        .at(0.5, 0, 0.06)
                                        .yawed(40 * i)),
                rod(TIMBER, 5, point(0.36, 0, 0.03), point(0.02, 0, 0.36), 0.06, 0.045).around(5),
                lathe(Glow.FIRE, 5, 0.2, 0.02, 0.22, 0.25, 0, 0.7));
    }
}
