package org.ispar.practice.assets.places;

import static org.ispar.practice.assets.paint.Paint.GOLD;
import static org.ispar.practice.assets.paint.Paint.INK;
import static org.ispar.practice.assets.paint.Paint.IRON;
import static org.ispar.practice.assets.paint.Paint.LINEN;
import static org.ispar.practice.assets.paint.Paint.RED;
import static org.ispar.practice.assets.paint.Paint.STONE;
import static org.ispar.practice.assets.paint.Paint.STRAW;
import static org.ispar.practice.assets.paint.Paint.TIMBER;
import static org.ispar.practice.assets.paint.Paint.WATER;
import static org.ispar.practice.assets.paint.Paint.WOOD;
import static org.ispar.practice.assets.shape.Solids.block;
import static org.ispar.practice.assets.shape.Solids.box;
import static org.ispar.practice.assets.shape.Solids.hoop;
import static org.ispar.practice.assets.shape.Solids.lathe;
import static org.ispar.practice.assets.shape.Solids.point;
import static org.ispar.practice.assets.shape.Solids.prism;
import static org.ispar.practice.assets.shape.Solids.rod;

import org.ispar.practice.assets.catalogue.Noise;
import org.ispar.practice.assets.paint.Glow;
import org.ispar.practice.assets.paint.Texture;
import org.ispar.practice.assets.shape.Mesh;
import org.ispar.practice.assets.things.Goods;

/** What stands in the open, in the village and the outpost. */
final class OutdoorProps {
    private OutdoorProps() {}

    static Mesh well() {
        return Mesh.of(
                lathe(Texture.MASONRY, 10, 1.25, 0, 1.2, 0.8),
                hoop(STONE.light(), 10, 1.12, 0.34).pitched(90).scaled(1, 1, 0.5).at(0, 0, 0.87),
                lathe(WATER, 10, 1, 0.8, 1, 0.82),
                block(TIMBER, 0.16, 0.16, 1.9).at(1.1, 0, 0.9).paired(),
                rod(WOOD, 6, point(-1.3, 0, 2), point(1.3, 0, 2), 0.07, 0.07),
                block(LINEN.dark(), 0.03, 0.03, 0.45).at(0, 0, 1.55),
                lathe(WOOD, 7, 0.14, 1.28, 0.19, 1.56),
                prism(Texture.RED_TILES, 3, -1.2, 2.6, 1.2, 2.6, 0, 3.45).yawed(90));
    }

    static Mesh paving() {
        return Mesh.of(
                lathe(STONE.light(), 16, 7.7, -0.1, 7.7, 0.02),
                lathe(Texture.MASONRY, 16, 7.3, 0, 7.3, 0.035));
    }

    static Mesh lampPost() {
        return Mesh.of(
                lathe(STONE, 6, 0.24, 0, 0.17, 0.45),
                lathe(TIMBER, 6, 0.09, 0.45, 0.07, 2.7, 0.17, 2.8),
                lathe(Glow.LAMP, 4, 0.17, 2.8, 0.24, 3.2),
                lathe(IRON, 4, 0.36, 3.2, 0, 3.5));
    }

    static Mesh fence() {
        var rail = box(WOOD, 4, 0.06, 0.12);
        return Mesh.of(
                Mesh.times(
                        3,
                        i -> lathe(TIMBER, 4, 0.1, 0, 0.1, 1.05, 0, 1.17).at(1.9 * (i - 1), 0, 0)),
                rail.at(0, 0, 0.45),
                rail.at(0, 0, 0.85));
    }

    static Mesh stall() {
        var awning =
                Mesh.times(
                        7,
                        i ->
                                box(i % 2 == 0 ? RED : LINEN, 0.42, 2, 0.05)
                                        .pitched(-14)
                                        .at(0.42 * (i - 3), 0, 2.45));
        var posts =
                Mesh.of(
                                block(TIMBER, 0.1, 0.1, 2.28).at(1.3, 0.7, 0),
                                block(TIMBER, 0.1, 0.1, 2.6).at(1.3, -0.7, 0))
                        .paired();
        var wares =
                Mesh.of(
                        Mesh.times(
                                6, i -> Goods.apple().at(0.2 * (i % 3) - 1, i < 3 ? 0.2 : 0.42, 0)),
                        Goods.bread().at(0.1, 0.3, 0),
                        Goods.pouch().at(0.8, 0.3, 0));
        return Mesh.of(
                awning,
                posts,
                block(Texture.PLANKS, 2.5, 0.9, 0.9).at(0, 0.25, 0),
                wares.at(0, 0, 0.9));
    }

    static Mesh haystack() {
        return Mesh.of(
                lathe(STRAW, 8, 1.15, 0, 1.3, 0.6, 0.95, 1.5, 0.3, 2.1),
                lathe(TIMBER, 4, 0.05, 2, 0.04, 2.7));
    }

    /** Four metres of sharpened logs. */
    static Mesh palisade() {
        var logs =
                Mesh.times(
                        9,
                        i -> {
                            double top = 2.8 + 0.5 * Noise.white(9, i, 0);
                            return lathe(
                                            i % 2 == 0 ? WOOD.dark() : WOOD.darker(),
                                            5,
                                            0.26,
                                            0,
                                            0.25,
                                            top,
                                            0,
                                            top + 0.5)
                                    .at((i - 4) * 4.0 / 9, 0, 0);
                        });
        return Mesh.of(logs, box(TIMBER, 4, 0.56, 0.14).at(0, 0, 2));
    }

    static Mesh tower() {
        var posts = block(TIMBER, 0.18, 0.18, 2.2).at(1.75, 1.75, 6).around(4);
        return Mesh.of(
                lathe(Texture.ADOBE, 4, 2.5, 0, 2.1, 5.6),
                block(Texture.PLANKS, 3.9, 3.9, 1.2).at(0, 0, 5.6),
                box(INK, 0.3, 0.2, 0.9).at(0, 1.52, 3.8).around(4),
                posts,
                lathe(Texture.RED_TILES, 4, 3.3, 8.1, 0, 9.8),
                lathe(TIMBER, 4, 0.05, 9.6, 0.04, 11.4),
                prism(GOLD, 0.03, 0, 10.6, 1.5, 11, 0, 11.35));
    }

    static Mesh tent() {
        return Mesh.of(
                prism(LINEN, 3.6, -1.8, 0, 1.8, 0, 0, 2.3),
                prism(RED, 0.5, -1.83, 0, 1.83, 0, 0, 2.34).at(0, 1.2, 0),
                prism(INK, 0.02, -0.6, 0, 0.6, 0, 0, 1.7).at(0, 1.81, 0),
                box(TIMBER, 0.08, 4.1, 0.08).at(0, 0, 2.32));
    }
}
