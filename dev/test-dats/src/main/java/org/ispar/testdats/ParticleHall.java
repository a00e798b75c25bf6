package org.ispar.testdats;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.dat.record.effect.PhysicsScript;
import org.ispar.dat.record.texture.SurfaceFlags;
import org.ispar.practice.assets.archive.IdRange;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.archive.SetupDraft;
import org.ispar.practice.assets.catalogue.Noise;
import org.ispar.practice.assets.paint.Paint;
import org.ispar.practice.assets.shape.Solids;

/** A hall of 24 rooms with 250 lit braziers, as many emitters and particles as retail's academy. */
public final class ParticleHall {
    public static final int PARTICLES = 5000;

    private static final int BRAZIERS = 250;
    private static final int COLUMNS = 3;
    private static final int ROWS = 8;
    private static final LandblockId LANDBLOCK = new LandblockId(0x01, 0x54);

    /** From here all the braziers are in view. */
    public static final Position ENTRANCE =
            new Position(LANDBLOCK.cell(0x101), new Vector3(10, -98, 0), Quaternion.ofHeading(0));

    private ParticleHall() {}

    /** A lamp with a flame of so many particles. */
    static DataId brazier(RecordSet records, int particles) {
        int flags =
                SurfaceFlags.IMAGE.value()
                        | SurfaceFlags.ALPHA.value()
                        | SurfaceFlags.ADDITIVE.value();
        var flame =
                Drafts.add(
                        records,
                        Stamped.textured(records, flags, OddImages.plain(records, 0x60FF8020), 1)
                                .panel(0.25, 0.25));
        var emitter = OddObjects.emitter(records, flame, particles);
        var script =
                records.add(
                        IdRange.PHYSICS_SCRIPT,
                        id -> new PhysicsScript(id, List.of(OddObjects.emit(emitter, 1))));
        return new SetupDraft(records, Solids.lathe(Paint.IRON, 6, 0.1, 0, 0.1, 0.7, 0.4, 1))
                .light(new Vector3(0, 0, 1.5f), 0xFFC080, 5)
                .playing(script)
                .add();
    }

    static void addTo(RecordSet records) {
        var rooms = new BoxRooms(records, LANDBLOCK);
        var boxes = new ArrayList<BoxRooms.Box>();
        for (int i = 0; i < COLUMNS * ROWS; i++) {
            int row = i / COLUMNS;
            boxes.add(rooms.add(10 * (i % COLUMNS), -100 + 10 * row, 10, 10, Paint.STONE));
            if (i % COLUMNS > 0) {
                boxes.get(i).join(1, boxes.get(i - 1), 10, 6);
            }
            if (row > 0) {
                boxes.get(i).join(2, boxes.get(i - COLUMNS), 10, 6);
            }
        }
        var brazier = brazier(records, PARTICLES / BRAZIERS);
        var far = boxes.subList(2 * COLUMNS, boxes.size());
        for (int i = 0; i < BRAZIERS; i++) {
            far.get(i % far.size())
                    .put(brazier, 8 * Noise.white(1, i, 0) - 4, 8 * Noise.white(1, i, 1) - 4);
        }
        rooms.writeDungeon();
    }
}
