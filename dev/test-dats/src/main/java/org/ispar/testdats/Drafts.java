package org.ispar.testdats;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.dat.record.geometry.DegradeList;
import org.ispar.dat.record.geometry.GfxObj;
import org.ispar.dat.record.land.LandBlock;
import org.ispar.practice.assets.archive.IdRange;
import org.ispar.practice.assets.archive.MeshRecords;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.shape.Face;
import org.ispar.practice.assets.shape.FaceMaterial;
import org.ispar.practice.assets.shape.Mesh;
import org.ispar.practice.assets.shape.Solids;

/** Short ways to add meshes, models and land. */
final class Drafts {
    private static final int GRASS = 1;

    /** One level of detail, which lasts to some metres beyond retail's first 50. */
    record Level(Mesh mesh, int mode, float metres) {}

    private Drafts() {}

    /** An upright rectangle in the plane y = 0, which faces south. */
    static Mesh panel(FaceMaterial material, double left, double right, double bottom, double top) {
        return new Mesh(
                List.of(
                        Face.of(
                                material,
                                Solids.point(left, 0, bottom),
                                Solids.point(right, 0, bottom),
                                Solids.point(right, 0, top),
                                Solids.point(left, 0, top))));
    }

    static DataId add(RecordSet records, Mesh mesh) {
        return records.add(IdRange.GFX_OBJ, new MeshRecords(mesh)::gfxObj);
    }

    /** A mesh with a list of other meshes to draw in its place, which ends in nothing. */
    static DataId withLevels(RecordSet records, Mesh named, Level... levels) {
        var list = new ArrayList<DegradeList.Level>();
        for (var level : levels) {
            list.add(
                    new DegradeList.Level(
                            add(records, level.mesh),
                            level.mode,
                            level.metres / 4,
                            level.metres / 2,
                            level.metres));
        }
        list.add(
                new DegradeList.Level(
                        DataId.NONE, 1, Float.MAX_VALUE, Float.MAX_VALUE, Float.MAX_VALUE));
        return records.add(
                IdRange.GFX_OBJ,
                id -> {
                    var listId =
                            records.add(
                                    new DataId(0x11000000 | (id.value() & 0xFFFF)),
                                    own -> new DegradeList(own, list));
                    var mesh = new MeshRecords(named).gfxObj(id);
                    return new GfxObj(
                            id,
                            mesh.surfaces(),
                            mesh.vertexArray(),
                            null,
                            mesh.sortCenter(),
                            mesh.drawing(),
                            listId);
                });
    }

    static Frame frame(double x, double y, double z, float heading) {
        return new Frame(Solids.point(x, y, z), Quaternion.ofHeading(heading));
    }

    /** Level grass at height 0; the scenery is 0 for none, and 2 for the practice world's trees. */
    static void addLand(RecordSet records, LandblockId landblock, int scenery, boolean hasInfo) {
        var words = Collections.nCopies(LandBlock.VERTICES, LandBlock.word(0, GRASS, scenery));
        records.addCell(
                landblock.cell(LandBlock.CELL),
                id ->
                        new LandBlock(
                                id, hasInfo, words, Collections.nCopies(LandBlock.VERTICES, 0)));
    }

    static Position outdoors(LandblockId landblock, float x, float y, float heading) {
        return new Position(
                landblock.outdoorCellAt(x, y), new Vector3(x, y, 0), Quaternion.ofHeading(heading));
    }
}
