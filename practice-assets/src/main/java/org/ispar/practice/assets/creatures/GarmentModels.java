package org.ispar.practice.assets.creatures;

import static org.ispar.practice.assets.shape.Solids.block;
import static org.ispar.practice.assets.shape.Solids.lathe;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Vector3;
import org.ispar.dat.record.clothing.ClothingTable;
import org.ispar.practice.assets.archive.HashTables;
import org.ispar.practice.assets.archive.Images;
import org.ispar.practice.assets.archive.MeshRecords;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.catalogue.Dye;
import org.ispar.practice.assets.catalogue.Garment;
import org.ispar.practice.assets.catalogue.HumanPart;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.assets.paint.Paint;
import org.ispar.practice.assets.paint.Portrait;
import org.ispar.practice.assets.shape.Face;
import org.ispar.practice.assets.shape.FaceMaterial;
import org.ispar.practice.assets.shape.Mesh;

/** Adds each garment's parts, clothing table and dyed icons. */
public final class GarmentModels {
    /** A colour for an icon, which has no palette. */
    private record Dyed(int rgb) implements FaceMaterial {
        @Override
        public DataId surface() {
            return Paint.SURFACE;
        }

        @Override
        public Texel texelAt(Vector3 point, Vector3 normal) {
            return new Texel(0, 0);
        }
    }

    private GarmentModels() {}

    public static void addTo(RecordSet archive) {
        for (var garment : Garment.values()) {
            var worn = Human.wearing(garment);
            var parts =
                    garment.covers().stream()
                            .map(part ->
                                    new ClothingTable.Part(
                                            part.index(),
                                            archive.add(
                                                    garment.model(part),
                                                    new MeshRecords(worn.mesh(part))::gfxObj),
                                            List.of()))
                            .toList();
            var shown = empty(garment).yawed(12).pitched(10);
            var range =
                    List.of(
                            new ClothingTable.Range(
                                    garment.paletteRange() * Paint.SHADES, Paint.SHADES));
            var dyes = new HashMap<Integer, ClothingTable.Dye>();
            for (var dye : Dye.values()) {
                var icon =
                        Images.WITH_ALPHA.image(
                                archive,
                                garment.icon(dye),
                                Portrait.of(shown.withFaces(face -> dyed(face, garment, dye))));
                dyes.put(
                        dye.template(),
                        new ClothingTable.Dye(
                                icon, List.of(new ClothingTable.Shades(range, dye.paletteSet()))));
            }
            var fits = Map.of(PracticeModel.HUMAN.setup(), new ClothingTable.Fit(parts));
            archive.add(
                    garment.clothingTable(),
                    id ->
                            new ClothingTable(
                                    id,
                                    HashTables.hashed(fits, DataId::value),
                                    HashTables.hashed(dyes, Integer::intValue)));
        }
    }

    /** A garment with nobody in it, upright and facing south. */
    public static Mesh empty(Garment garment) {
        var worn = Human.wearing(garment);
        return switch (garment) {
            case HELMET ->
                    Mesh.of(Human.helmet(), block(Paint.INK, 0.2, 0.02, 0.15).at(0, 0.06, 0.05))
                            .yawed(180);
            case BOOTS ->
                    pair(
                            Mesh.of(worn.leg().foot(), worn.leg().toes().at(0, 0.1, -0.09))
                                    .yawed(110),
                            0.085,
                            0.09);
            case GAUNTLETS -> glove().rolled(20);
            case SHIRT, TROUSERS, ROBE, CUIRASS -> {
                var rig = worn.rig(Human.BUILD);
                var frames =
                        rig.frames(Posture.AT_EASE.arms(0, 24, 0, 0).legs(0, 0, 0, 0, 5).pose());
                List<HumanPart> parts = garment.covers();
                yield Mesh.times(
                                parts.size(),
                                i -> worn.mesh(parts.get(i)).in(frames.get(parts.get(i).index())))
                        .yawed(180);
            }
        };
    }

    /** A worn hand is a fist, which would not be known for a glove. */
    private static Mesh glove() {
        var metal = Paint.GAUNTLETS;
        var finger = lathe(metal.light(), 5, 0.017, 0, 0.017, 0.085, 0, 0.1);
        return Mesh.of(
                lathe(metal.dark(), 6, 0.085, 0, 0.055, 0.11).scaled(1, 0.6, 1),
                lathe(metal, 6, 0.055, 0.11, 0.075, 0.22).scaled(1, 0.45, 1),
                Mesh.times(4, i -> finger.rolled(13 * (i - 1.5)).at(0.038 * (i - 1.5), 0, 0.215)),
                finger.rolled(-55).at(-0.05, 0, 0.14));
    }

    private static Mesh pair(Mesh one, double aside, double behind) {
        return Mesh.of(one.at(-aside, behind, 0), one.at(aside, -behind, 0));
    }

    private static Face dyed(Face face, Garment garment, Dye dye) {
        var material =
                face.material() instanceof Paint paint
                        ? new Paint.Swatch(paint, 0)
                        : face.material();
        if (material instanceof Paint.Swatch(var paint, int shade)
                && paint.range() == garment.paletteRange()) {
            return new Face(new Dyed(Paint.shade(dye.rgb(), shade)), face.corners());
        }
        return face;
    }
}
