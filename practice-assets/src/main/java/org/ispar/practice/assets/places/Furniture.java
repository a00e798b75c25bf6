package org.ispar.practice.assets.places;

import static org.ispar.practice.assets.paint.Paint.BLUE;
import static org.ispar.practice.assets.paint.Paint.GOLD;
import static org.ispar.practice.assets.paint.Paint.GREEN;
import static org.ispar.practice.assets.paint.Paint.INK;
import static org.ispar.practice.assets.paint.Paint.IRON;
import static org.ispar.practice.assets.paint.Paint.LINEN;
import static org.ispar.practice.assets.paint.Paint.RED;
import static org.ispar.practice.assets.paint.Paint.STONE;
import static org.ispar.practice.assets.paint.Paint.TIMBER;
import static org.ispar.practice.assets.paint.Paint.WOOD;
import static org.ispar.practice.assets.paint.Paint.YELLOW;
import static org.ispar.practice.assets.shape.Solids.block;
import static org.ispar.practice.assets.shape.Solids.box;
import static org.ispar.practice.assets.shape.Solids.lathe;
import static org.ispar.practice.assets.shape.Solids.point;
import static org.ispar.practice.assets.shape.Solids.prism;
import static org.ispar.practice.assets.shape.Solids.rod;

import java.util.List;
import org.ispar.practice.assets.catalogue.DungeonRoom;
import org.ispar.practice.assets.paint.Glow;
import org.ispar.practice.assets.paint.Texture;
import org.ispar.practice.assets.shape.Mesh;
import org.ispar.practice.assets.things.Emblems;
import org.ispar.practice.assets.things.Goods;
import org.ispar.practice.assets.things.Weapons;

/** What stands in rooms. Each faces y; what hangs on a wall has the wall just behind its origin. */
final class Furniture {
    private Furniture() {}

    static Mesh table() {
        var legs =
                Mesh.times(
                        2, i -> block(TIMBER, 0.1, 0.1, 0.74).at(0.75, 0.7 * i - 0.35, 0).paired());
        var meal =
                Mesh.of(
                        Goods.bread().at(-0.4, 0.1, 0),
                        Goods.apple().scaled(0.7).at(0.5, -0.1, 0),
                        Goods.taper().at(0.1, 0, 0));
        var stool =
                Mesh.of(
                        lathe(WOOD, 6, 0.22, 0.4, 0.22, 0.46),
                        rod(TIMBER, 4, point(0.19, 0, 0), point(0.1, 0, 0.4), 0.035, 0.035)
                                .around(3));
        return Mesh.of(
                block(WOOD, 1.8, 0.95, 0.08).at(0, 0, 0.74),
                legs,
                meal.at(0, 0, 0.82),
                stool.at(1.15, 0, 0).paired());
    }

    static Mesh bed() {
        return Mesh.of(
                block(TIMBER, 2.1, 1.15, 0.3).at(0, 0, 0.05),
                block(WOOD, 0.09, 1.2, 0.95).at(-1.05, 0, 0),
                block(WOOD, 0.09, 1.2, 0.65).at(1.05, 0, 0),
                block(LINEN, 2, 1.05, 0.15).at(0, 0, 0.35),
                block(RED, 1.4, 1.18, 0.27).at(0.28, 0, 0.27),
                block(LINEN.light(), 0.36, 0.7, 0.12).at(-0.75, 0, 0.5));
    }

    static Mesh shelves() {
        var colours = List.of(RED, BLUE, GREEN, YELLOW);
        var books =
                Mesh.times(
                        9,
                        i ->
                                block(
                                                colours.get(i * 3 % 4).dark(),
                                                0.1,
                                                0.24,
                                                0.27 + 0.03 * (i % 3))
                                        .at(0.115 * i - 0.68, 0, 0));
        var potions = Mesh.times(4, i -> Goods.potion(colours.get(i)).at(0.36 * i - 0.54, 0.02, 0));
        return Mesh.of(
                block(TIMBER, 1.7, 0.05, 2.1).at(0, -0.2, 0),
                block(WOOD, 0.07, 0.46, 2.12).at(0.85, 0, 0).paired(),
                Mesh.times(5, i -> block(WOOD, 1.64, 0.42, 0.05).at(0, 0, 0.05 + 0.5 * i)),
                books.at(0, 0, 1.6),
                potions.at(0, 0, 1.1),
                books.mirrored().at(0, 0, 0.6),
                Goods.pouch().at(0.4, 0, 0.1).paired());
    }

    static Mesh hearth() {
        return Mesh.of(
                block(Texture.MASONRY, 0.4, 0.8, 1.1).at(0.75, 0, 0).paired(),
                block(INK, 1.1, 0.1, 1.1).at(0, -0.3, 0),
                block(STONE.darker(), 1.1, 0.8, 0.08),
                block(TIMBER, 2.1, 0.9, 0.16).at(0, 0, 1.1),
                prism(Texture.MASONRY, 0.6, -0.9, 1.26, 0.9, 1.26, 0.55, 3.8, -0.55, 3.8)
                        .at(0, -0.1, 0),
                rod(TIMBER, 5, point(-0.4, 0.1, 0.15), point(0.4, 0.05, 0.15), 0.08, 0.08),
                Mesh.times(
                        3,
                        i ->
                                lathe(
                                                i == 1 ? Glow.LAMP : Glow.FIRE,
                                                5,
                                                0.13,
                                                0.15,
                                                0.15,
                                                0.3,
                                                0,
                                                i == 1 ? 0.75 : 0.58)
                                        .at(0.2 * (i - 1), 0, 0)));
    }

    static Mesh rack() {
        var frame =
                Mesh.of(
                        block(TIMBER, 0.1, 0.3, 1.5).at(0.8, 0, 0).paired(),
                        box(WOOD, 1.6, 0.06, 0.1).at(0, -0.08, 1.05),
                        block(WOOD, 1.6, 0.28, 0.14));
        return Mesh.of(
                frame,
                Weapons.sword().at(-0.55, 0, 0.3),
                Weapons.axe().at(-0.22, 0, 0.35),
                Weapons.shield().yawed(180).at(0.4, 0.04, 0.85));
    }

    static Mesh anvil() {
        return Mesh.of(
                lathe(TIMBER, 7, 0.4, 0, 0.34, 0.45),
                lathe(IRON, 4, 0.27, 0.45, 0.14, 0.58, 0.2, 0.68).scaled(1.3, 1, 1),
                prism(IRON.light(), 0.26, -0.3, 0.68, 0.22, 0.68, 0.55, 0.83, -0.34, 0.83),
                Goods.hammer().pitched(90).yawed(60).at(-0.2, 0.1, 0.87));
    }

    static Mesh rug() {
        return Mesh.of(
                        lathe(RED.dark(), 12, 1.5, 0.02, 1.5, 0.03),
                        lathe(GOLD.dark(), 12, 1.2, 0.03, 1.2, 0.036),
                        lathe(RED, 12, 1.08, 0.036, 1.08, 0.042))
                .scaled(1.25, 0.9, 1);
    }

    static Mesh torch() {
        return Mesh.of(
                box(IRON, 0.14, 0.08, 0.3).at(0, -0.06, 1.95),
                rod(TIMBER, 5, point(0, -0.05, 1.85), point(0, 0.18, 2.3), 0.03, 0.05),
                Mesh.of(
                                lathe(IRON, 6, 0.05, 0, 0.1, 0.12),
                                lathe(Glow.LAMP, 5, 0.07, 0.12, 0.085, 0.2, 0, 0.42))
                        .at(0, 0.18, 2.26));
    }

    static Mesh brazier() {
        return Mesh.of(
                lathe(IRON, 6, 0.3, 0, 0.08, 0.2, 0.08, 0.7, 0.42, 1),
                lathe(Glow.FIRE, 6, 0.33, 1, 0.2, 1.2, 0, 1.5));
    }

    static Mesh banner() {
        return Mesh.of(
                        prism(RED, 0.03, 0, 1.3, 0.55, 1.75, 0.55, 3.5, -0.55, 3.5, -0.55, 1.75),
                        box(GOLD.dark(), 1.35, 0.07, 0.07).at(0, 0, 3.5),
                        Emblems.star(GOLD).scaled(0.38, 0.3, 0.38).at(0, 0, 2.6))
                .at(0, -0.05, 0);
    }

    static Mesh pillar() {
        return Mesh.of(
                block(STONE.dark(), 1.3, 1.3, 0.4),
                lathe(STONE, 8, 0.62, 0.4, 0.5, 0.6, 0.45, 5.3, 0.62, 5.6),
                block(STONE.dark(), 1.3, 1.3, 0.4).at(0, 0, 5.6));
    }

    /** Ribs under a room's ceiling, a ledge along its walls, and a pier in each corner. */
    static Mesh vaulting(DungeonRoom room) {
        double width = room.east() - room.west();
        double depth = room.north() - room.south();
        double height = room.height();
        int ribs = (int) (width / 2.5);
        var pier =
                Mesh.of(
                                block(STONE.darker(), 0.3, 0.3, height),
                                block(STONE.darker(), 0.6, 0.6, 0.5).at(0, 0, height - 0.8))
                        .at(width / 2 - 0.1, depth / 2 - 0.1, 0);
        var ledge =
                Mesh.of(
                        box(STONE.darker(), width, 0.4, 0.4).at(0, depth / 2, height - 0.2),
                        box(STONE.darker(), 0.4, depth, 0.4).at(width / 2, 0, height - 0.2));
        return Mesh.of(
                Mesh.of(pier.paired(), ledge).around(2),
                Mesh.times(
                        ribs,
                        i ->
                                box(TIMBER, 0.35, depth, 0.3)
                                        .at(width * ((i + 0.5) / ribs - 0.5), 0, height - 0.15)));
    }

    /** Posts and a lintel, flat against the walls of a passage that runs along y. */
    static Mesh shoring() {
        return Mesh.of(
                block(TIMBER, 0.16, 0.3, 3).at(1.48, 0, 0).paired(),
                block(TIMBER, 3, 0.34, 0.26).at(0, 0, 2.96),
                box(TIMBER, 0.75, 0.2, 0.14).rolled(45).at(1.22, 0, 2.76).paired());
    }

    static Mesh tomb() {
        return Mesh.of(
                block(STONE.dark(), 2.2, 1, 0.75),
                lathe(STONE.light(), 4, 0.8, 0.75, 0.8, 0.85, 0.62, 0.98).scaled(2.1, 1, 1),
                Weapons.sword().pitched(90).yawed(90).at(-0.4, 0, 1));
    }
}
