package org.ispar.practice.assets.places;

import static org.ispar.practice.assets.paint.Paint.GOLD;
import static org.ispar.practice.assets.paint.Paint.IRON;
import static org.ispar.practice.assets.paint.Paint.LEAF;
import static org.ispar.practice.assets.paint.Paint.STONE;
import static org.ispar.practice.assets.paint.Paint.TIMBER;
import static org.ispar.practice.assets.paint.Paint.WOOD;
import static org.ispar.practice.assets.shape.Solids.block;
import static org.ispar.practice.assets.shape.Solids.box;
import static org.ispar.practice.assets.shape.Solids.lathe;
import static org.ispar.practice.assets.shape.Solids.lump;
import static org.ispar.practice.assets.shape.Solids.point;
import static org.ispar.practice.assets.shape.Solids.prism;

import java.util.List;
import org.ispar.core.space.Vector3;
import org.ispar.practice.assets.archive.MeshRecords;
import org.ispar.practice.assets.catalogue.Door;
import org.ispar.practice.assets.catalogue.House;
import org.ispar.practice.assets.catalogue.House.Style;
import org.ispar.practice.assets.paint.Glow;
import org.ispar.practice.assets.paint.Paint;
import org.ispar.practice.assets.paint.Texture;
import org.ispar.practice.assets.shape.Face;
import org.ispar.practice.assets.shape.FaceMaterial;
import org.ispar.practice.assets.shape.Mesh;
import org.ispar.practice.assets.things.Emblems;

/** A half-timbered house with a gabled roof, whose ridge runs along x and whose door faces y. */
final class HouseExterior {
    private static final double DOOR_SIDE = Door.WIDTH / 2;
    private static final double OVERHANG = 0.6;
    private static final double BEAM = 0.22;
    private static final double SILL = 1.3;

    private final Style style;
    private final double side;
    private final double front;
    private final double eaves;
    private final double slope;
    private final double ridge;

    HouseExterior(Style style) {
        this.style = style;
        side = style.width() / 2 + House.WALL;
        front = style.depth() / 2 + House.WALL;
        eaves = style.height() + 0.6;
        slope = style == Style.LODGE ? 0.4 : 0.8;
        ridge = eaves + slope * front;
    }

    FaceMaterial wall() {
        return style == Style.LODGE ? Texture.ADOBE : Texture.PLASTER;
    }

    Vector3 chimneyTop() {
        return point(0, 0.5 - style.depth() / 2, ridge + 0.5);
    }

    /** The outside. Its one portal is the doorway. */
    MeshRecords outside() {
        var doorway = new Mesh(List.of(frontPanel(-DOOR_SIDE, DOOR_SIDE, 0, Door.HEIGHT)));
        var back =
                Face.of(
                        wall(),
                        point(-side, -front, 0),
                        point(side, -front, 0),
                        point(side, -front, eaves),
                        point(-side, -front, eaves));
        var gable =
                Face.of(
                        wall(),
                        point(side, -front, 0),
                        point(side, front, 0),
                        point(side, front, eaves),
                        point(side, 0, ridge),
                        point(side, -front, eaves));
        var half = new Mesh(List.of(frontPanel(DOOR_SIDE, side, 0, eaves), gable));
        var walls =
                Mesh.of(
                        half.paired(),
                        new Mesh(
                                List.of(
                                        frontPanel(-DOOR_SIDE, DOOR_SIDE, Door.HEIGHT, eaves),
                                        back)));
        var rafters =
                new Mesh(
                        List.of(
                                Face.of(
                                        wall(),
                                        point(side, front, eaves),
                                        point(-side, front, eaves),
                                        point(-side, 0, ridge),
                                        point(side, 0, ridge))));
        return new MeshRecords(
                Mesh.of(walls, roof(), timbers(), plinth(), windows(0, Glow.LAMP, true), porch()),
                Mesh.of(walls, rafters.around(2)),
                doorway);
    }

    /** Beams and windows for the inside, where the same windows show daylight. */
    Mesh trim() {
        double width = style.width();
        double depth = style.depth();
        double height = style.height();
        var joists =
                Mesh.times(
                        4,
                        i ->
                                box(TIMBER, BEAM, depth, BEAM)
                                        .at(width * (i - 1.5) / 4, 0, height - BEAM / 2));
        var corner =
                block(TIMBER, BEAM, BEAM, height)
                        .at(width / 2 - BEAM / 2, depth / 2 - BEAM / 2, 0)
                        .paired();
        var skirting =
                Mesh.of(
                        block(WOOD.darker(), 0.06, depth, 0.9).at(width / 2, 0, 0),
                        block(WOOD.darker(), width / 2, 0.06, 0.9).at(width / 4, -depth / 2, 0),
                        block(WOOD.darker(), width / 2 - DOOR_SIDE - 0.1, 0.06, 0.9)
                                .at(width / 4 + DOOR_SIDE / 2 + 0.05, depth / 2, 0));
        return Mesh.of(
                joists,
                corner.around(2),
                skirting.paired(),
                doorFrame().at(0, depth / 2, 0),
                windows(House.WALL, Glow.FROST, false));
    }

    private Face frontPanel(double left, double right, double bottom, double top) {
        return Face.of(
                wall(),
                point(right, front, bottom),
                point(left, front, bottom),
                point(left, front, top),
                point(right, front, top));
    }

    private Mesh roof() {
        double reach = front + OVERHANG;
        double low = eaves - slope * OVERHANG;
        double length = 2 * (side + OVERHANG);
        var tiles =
                prism(
                        style == Style.SHOP ? Texture.SLATES : Texture.RED_TILES,
                        length,
                        0,
                        ridge + 0.1,
                        reach,
                        low + 0.1,
                        reach,
                        low + 0.24,
                        0,
                        ridge + 0.24);
        var boards =
                prism(
                        TIMBER,
                        length + 0.1,
                        0,
                        ridge - 0.06,
                        reach + 0.03,
                        low - 0.08,
                        reach + 0.03,
                        low + 0.12,
                        0,
                        ridge + 0.14);
        var top = chimneyTop();
        var chimney =
                Mesh.of(
                        block(Texture.MASONRY, 0.9, 0.9, top.z() - eaves).at(0, top.y(), eaves),
                        box(STONE.dark(), 1.1, 1.1, 0.2).at(0, top.y(), top.z() - 0.08));
        return Mesh.of(
                Mesh.of(tiles, boards).yawed(90).around(2),
                box(TIMBER, length + 0.2, 0.3, 0.22).at(0, 0, ridge + 0.22),
                chimney);
    }

    private Mesh timbers() {
        double band = Door.HEIGHT + 0.35;
        var corner = block(TIMBER, 0.34, 0.34, eaves).at(side - 0.1, front - 0.1, 0);
        var quarter =
                Mesh.of(
                        corner,
                        box(TIMBER, side, 0.12, BEAM).at(side / 2, front, band),
                        block(TIMBER, BEAM, 0.1, eaves - band).at(side / 2, front, band),
                        block(TIMBER, 0.1, BEAM, eaves + slope * front / 2 - band)
                                .at(side, front / 2, band));
        var gable =
                Mesh.of(
                        box(TIMBER, 0.12, 2 * front, BEAM).at(side, 0, band),
                        box(TIMBER, 0.12, 2 * front, BEAM).at(side, 0, eaves),
                        block(TIMBER, 0.1, BEAM, ridge - band).at(side, 0, band));
        return Mesh.of(quarter.paired().around(2), gable.paired(), doorFrame().at(0, front, 0));
    }

    private static Mesh doorFrame() {
        return Mesh.of(
                block(TIMBER, BEAM, 0.16, Door.HEIGHT)
                        .at(DOOR_SIDE + BEAM / 2 - 0.01, 0, 0)
                        .paired(),
                block(TIMBER, Door.WIDTH + 0.7, 0.2, 0.26).at(0, 0, Door.HEIGHT - 0.01));
    }

    private Mesh plinth() {
        double beside = side - DOOR_SIDE - 0.1;
        return Mesh.of(
                        block(Texture.MASONRY, beside, 0.12, 0.8).at(side - beside / 2, front, 0),
                        block(Texture.MASONRY, 0.12, 2 * front, 0.8).at(side, 0, 0),
                        block(Texture.MASONRY, side, 0.12, 0.8).at(side / 2, -front, 0))
                .paired();
    }

    private Mesh windows(double inset, Glow pane, boolean outside) {
        var frame =
                Mesh.of(
                        block(TIMBER, 1.2, 0.1, 1.2),
                        block(pane, 0.98, 0.12, 0.98).at(0, 0, 0.11),
                        block(TIMBER, 0.07, 0.15, 1.1),
                        block(TIMBER, 1.1, 0.14, 0.07).at(0, 0, 0.57));
        var window = (outside ? Mesh.of(frame, dressing()) : frame).at(0, 0, SILL);
        double aside = (DOOR_SIDE + side) / 2 - 0.05;
        return Mesh.of(
                        window.at(aside, front - inset, 0),
                        window.yawed(-90).at(side - inset, 0, 0),
                        outside ? window.yawed(180).at(aside, -front, 0) : Mesh.EMPTY)
                .paired();
    }

    /** Shutters, and a box of flowers. */
    private Mesh dressing() {
        var shutter = style == Style.COTTAGE ? Paint.PINE : Paint.WATER;
        var flowers =
                Mesh.times(
                        4,
                        i ->
                                Mesh.of(
                                                lump(LEAF, i, 0.16),
                                                lathe(
                                                                i % 2 == 0
                                                                        ? Paint.RED
                                                                        : Paint.YELLOW,
                                                                4,
                                                                0,
                                                                0.06,
                                                                0.08,
                                                                0.13,
                                                                0,
                                                                0.2)
                                                        .at(0, 0.07, 0))
                                        .at(0.28 * (i - 1.5), 0.17, 0.02));
        return Mesh.of(
                block(shutter, 0.4, 0.08, 1.15).at(0.82, 0, 0.03).paired(),
                block(WOOD, 1.25, 0.28, 0.22).at(0, 0.17, -0.24),
                flowers);
    }

    /** Stepping stones to the road, and a sign on any house of trade. */
    private Mesh porch() {
        var stones =
                Mesh.times(
                        4,
                        i ->
                                lathe(STONE.light(), 6, 0.5, -0.05, 0.46, 0.025)
                                        .yawed(20 * i)
                                        .scaled(1.7 - 0.2 * i, 1, 1)
                                        .at(0.1 * (i % 2), front + 0.55 + 1.05 * i, 0));
        var sign =
                Mesh.of(
                        box(IRON, 1.3, 0.06, 0.06).at(0.65, 0, 0.42),
                        box(WOOD.dark(), 0.8, 0.07, 0.7).at(0.8, 0, 0),
                        Emblems.star(GOLD).scaled(0.28, 0.6, 0.28).at(0.8, 0, 0));
        return style == Style.COTTAGE
                ? stones
                : Mesh.of(stones, sign.yawed(90).at(side - 0.1, front, Door.HEIGHT + 0.1));
    }
}
