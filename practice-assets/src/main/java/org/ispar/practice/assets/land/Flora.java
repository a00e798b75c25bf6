package org.ispar.practice.assets.land;

import static org.ispar.practice.assets.paint.Paint.LEAF;
import static org.ispar.practice.assets.paint.Paint.PINE;
import static org.ispar.practice.assets.paint.Paint.TIMBER;
import static org.ispar.practice.assets.paint.Paint.WOOD;
import static org.ispar.practice.assets.shape.Solids.faceted;
import static org.ispar.practice.assets.shape.Solids.lathe;
import static org.ispar.practice.assets.shape.Solids.lump;
import static org.ispar.practice.assets.shape.Solids.point;
import static org.ispar.practice.assets.shape.Solids.rod;
import static org.ispar.practice.assets.shape.Solids.wire;

import org.ispar.core.identity.DataId;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.archive.SetupDraft;
import org.ispar.practice.assets.catalogue.Noise;
import org.ispar.practice.assets.paint.Paint;
import org.ispar.practice.assets.shape.Mesh;

/** The Setups of trees, rocks and plants. Only trunks and rocks stand in the way. */
public record Flora(
        DataId oak,
        DataId maple,
        DataId pine,
        DataId palm,
        DataId bush,
        DataId dryBush,
        DataId flowers,
        DataId grass,
        DataId rock,
        DataId sandstone) {
    public static Flora addTo(RecordSet records) {
        return new Flora(
                new SetupDraft(records, broadleaf(LEAF)).cylinder(0.4, 5).add(),
                new SetupDraft(records, broadleaf(Paint.AUTUMN)).cylinder(0.4, 5).add(),
                new SetupDraft(records, conifer()).cylinder(0.35, 7).add(),
                new SetupDraft(records, palmTree()).cylinder(0.3, 5).add(),
                new SetupDraft(records, shrub(LEAF)).add(),
                new SetupDraft(records, shrub(Paint.GOBLIN).scaled(0.7)).add(),
                new SetupDraft(records, Mesh.of(tufts(), Mesh.times(7, Flora::flower))).add(),
                new SetupDraft(records, tufts()).add(),
                new SetupDraft(records, boulder(Paint.STONE)).cylinder(1.1, 1.4).add(),
                new SetupDraft(records, boulder(Paint.SANDSTONE)).cylinder(1.1, 1.4).add());
    }

    /** Trunks go on below the ground, for the sake of slopes. */
    private static Mesh broadleaf(Paint leaves) {
        return Mesh.of(
                lathe(TIMBER, 6, 0.62, -0.6, 0.36, 0.5, 0.28, 4),
                rod(TIMBER, 4, point(0, 0, 2.3), point(1.5, 0.4, 4), 0.2, 0.12),
                lump(leaves, 1, 2.5).at(0, 0, 5.7),
                lump(leaves.light(), 2, 1.7).at(1.9, 0.5, 4.6),
                lump(leaves.dark(), 3, 1.8).at(-1.5, -0.9, 4.5));
    }

    private static Mesh conifer() {
        var tiers =
                Mesh.times(
                        4,
                        i ->
                                lathe(
                                                i % 2 == 0 ? PINE : PINE.light(),
                                                7,
                                                2.5 - 0.52 * i,
                                                0,
                                                0,
                                                3.4 - 0.3 * i)
                                        .yawed(25 * i)
                                        .at(0, 0, 2.1 + 1.65 * i));
        return Mesh.of(lathe(TIMBER, 5, 0.45, -0.6, 0.26, 2.4), tiers);
    }

    private static Mesh palmTree() {
        var blade = faceted(LEAF, 0.12, 0, 0, 0.5, 1.1, 0, 1.9, -0.5, 1.1);
        var frond = Mesh.of(blade.pitched(-65), blade.pitched(-118).at(0, 1.2, 0.62));
        return Mesh.of(
                wire(WOOD.dark(), 0.25, 0, -0.5, 0.08, 2.2, 0.4, 4.2, 0.9, 6),
                frond.around(7).at(0.9, 0, 5.9));
    }

    private static Mesh shrub(Paint leaves) {
        return Mesh.of(
                lump(leaves.dark(), 4, 0.8).at(0, 0, 0.4),
                lump(leaves, 5, 0.55).at(0.7, 0.2, 0.25));
    }

    private static Mesh boulder(Paint stone) {
        return Mesh.of(
                lump(stone, 6, 1.25).scaled(1, 0.9, 0.9).at(0, 0, 0.4),
                lump(stone.dark(), 7, 0.5).at(0.8, 0.6, 0.1));
    }

    private static Mesh tufts() {
        var tuft = lathe(LEAF, 3, 0.035, -0.08, 0, 0.32).rolled(20).at(0.02, 0, 0).around(3);
        return Mesh.times(6, i -> scattered(tuft, i + 20));
    }

    private static Mesh flower(int i) {
        var petals =
                switch (i % 3) {
                    case 0 -> Paint.LINEN;
                    case 1 -> Paint.YELLOW;
                    default -> Paint.RED;
                };
        return scattered(
                Mesh.of(
                        lathe(LEAF.dark(), 3, 0.018, -0.08, 0, 0.3),
                        lathe(petals, 5, 0, 0.24, 0.075, 0.31)),
                i);
    }

    private static Mesh scattered(Mesh mesh, int i) {
        return mesh.at(0.3 + 1.3 * Noise.white(3, i, 0), 0, 0).yawed(137 * i);
    }
}
