package org.ispar.testdats;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.dat.record.geometry.StaticObject;
import org.ispar.dat.record.land.LandBlockInfo;
import org.ispar.dat.record.texture.SurfaceFlags;
import org.ispar.practice.assets.archive.Images;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.catalogue.Noise;
import org.ispar.practice.assets.paint.Colours;
import org.ispar.practice.assets.paint.Paint;
import org.ispar.practice.assets.paint.Picture;
import org.ispar.practice.assets.shape.Mesh;
import org.ispar.practice.assets.shape.Solids;

/**
 * Three by three landblocks with the load of retail's busiest town: 2,007 objects, of which 108 are
 * circling birds and 108 are flames, and 54 houses. A street runs north through the middle, and on
 * through open country.
 */
public final class BusyTown {
    private static final LandblockId MIDDLE = new LandblockId(0x30, 0xC0);
    private static final int OBJECTS_EACH = 223;
    private static final int BIRDS_EACH = 12;
    private static final int FLAMES_EACH = 12;
    private static final int HOUSES_EACH = 6;

    /** Each has its own meshes and image. Every row of landblocks brings in a third of them. */
    private static final int KINDS = 120;

    private static final float STREET = 96;
    private static final int WILD = 2;

    /** In the middle of the town, looking north. */
    public static final Position SQUARE = Drafts.outdoors(MIDDLE, STREET, 96, 0);

    /** Five landblocks south, so that the town is not yet loaded, and looking north. */
    public static final Position FAR_SOUTH =
            Drafts.outdoors(new LandblockId(MIDDLE.x(), MIDDLE.y() - 5), STREET, 170, 0);

    private BusyTown() {}

    static void addTo(RecordSet records) {
        var kinds = IntStream.range(0, KINDS).mapToObj(kind -> model(records, kind)).toList();
        var flame = ParticleHall.brazier(records, 6);
        for (int east = -4; east <= 4; east++) {
            for (int north = -9; north <= 6; north++) {
                var landblock = new LandblockId(MIDDLE.x() + east, MIDDLE.y() + north);
                boolean isTown = landblock.stepsTo(MIDDLE) <= 1;
                Drafts.addLand(records, landblock, isTown || east == 0 ? 0 : WILD, isTown);
                if (isTown) {
                    addBlock(
                            records,
                            landblock,
                            kinds.subList((north + 1) * KINDS / 3, (north + 2) * KINDS / 3),
                            flame);
                }
            }
        }
    }

    /** With the levels of retail's trees, and an image of 256 pixels or, for one in eight, 512. */
    private static DataId model(RecordSet records, int kind) {
        var picture =
                new Picture(
                        kind % 8 == 0 ? 512 : 256,
                        (u, v) -> Colours.of(80 + kind, 90 + 100 * u, 60 + 80 * v));
        var bark =
                Stamped.textured(
                        records,
                        SurfaceFlags.IMAGE.value(),
                        Images.OPAQUE.texture(records, picture),
                        0);
        double height = 3 + kind % 7;
        IntFunction<Mesh> shape =
                sides ->
                        Mesh.of(
                                Solids.lathe(Paint.TIMBER, sides, 0.3, 0, 0.2, height / 2),
                                Solids.lathe(
                                        bark, sides, 1, height / 3, 1.5, height / 2, 0, height));
        return Drafts.withLevels(
                records,
                shape.apply(4),
                new Drafts.Level(shape.apply(16), 1, 50),
                new Drafts.Level(shape.apply(6), 1, 100),
                new Drafts.Level(bark.panel(2, height), 5, 200));
    }

    private static void addBlock(
            RecordSet records, LandblockId landblock, List<DataId> kinds, DataId flame) {
        int seed = landblock.x() * 256 + landblock.y();
        var objects = new ArrayList<StaticObject>();
        for (int i = 0; i < OBJECTS_EACH; i++) {
            var model =
                    i < BIRDS_EACH
                            ? OddObjects.BIRD
                            : i < BIRDS_EACH + FLAMES_EACH ? flame : kinds.get(i % kinds.size());
            double aside = (i % 2 == 0 ? 1 : -1) * (4 + 90 * Noise.white(seed, i, 0));
            objects.add(
                    new StaticObject(
                            model,
                            Drafts.frame(
                                    STREET + aside,
                                    190 * Noise.white(seed, i, 1),
                                    i < BIRDS_EACH ? 10 : 0,
                                    37 * i)));
        }
        var rooms = new BoxRooms(records, landblock);
        var houses = new ArrayList<LandBlockInfo.Building>();
        for (int i = 0; i < HOUSES_EACH; i++) {
            var room = rooms.add(STREET + (i % 2 == 0 ? 14 : -14), 20 + 30 * i, 10, 10, Paint.WOOD);
            room.put(flame, 0, 3);
            houses.add(rooms.enclose(room));
        }
        int count = rooms.write();
        records.addCell(
                landblock.cell(LandBlockInfo.CELL),
                id -> new LandBlockInfo(id, count, objects, houses));
    }
}
