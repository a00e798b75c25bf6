package org.ispar.testdats;

import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.paint.Paint;
import org.ispar.practice.assets.shape.Solids;

/** Two small dungeons at negative y, and the house among the exhibits. */
public final class OddRooms {
    private static final int NORTH = 0;
    private static final int SOUTH = 2;
    private static final int EAST = 3;
    private static final LandblockId OVERLAPPING = new LandblockId(0x01, 0x50);

    /** Next to the exhibits, which must not be loaded for it. */
    private static final LandblockId BRIDGED =
            new LandblockId(Exhibit.LAWN.x(), Exhibit.LAWN.y() - 1);

    private OddRooms() {}

    /**
     * In the south-west of a blue room. Its door to the north leads to a green room, and then round
     * two corners to a red one, which fills the east half of the blue one's space and has a red
     * pillar there.
     */
    public static Position amidOverlap(float heading) {
        return new Position(
                OVERLAPPING.cell(0x100), new Vector3(-1, -24, 0), Quaternion.ofHeading(heading));
    }

    /**
     * In the last of three rooms, looking away from the first, whose red bridge runs through all.
     */
    public static Position besideBridge() {
        return new Position(BRIDGED.cell(0x102), new Vector3(0, -14, 0), Quaternion.ofHeading(0));
    }

    /** At the back of {@link Exhibit#HOUSE}, looking at its door, which the pillar would hide. */
    public static Position inHouse() {
        return new Position(
                Exhibit.LAWN.cell(0x100),
                Exhibit.HOUSE.place().plus(new Vector3(0, 2, 0)),
                Quaternion.ofHeading(180));
    }

    static void addTo(RecordSet records) {
        var red = Stamped.glowing(records, 0xFF0000, 0);
        var rooms = new BoxRooms(records, OVERLAPPING);
        var blue = rooms.add(0, -20, 10, 10, Paint.BLUE);
        var green = rooms.add(0, -10, 10, 10, Paint.GREEN);
        var corner = rooms.add(10, -10, 10, 10, Paint.GREEN);
        var wide = rooms.add(10, -19, 18, 8, Paint.RED);
        blue.join(NORTH, green, 2, 3);
        green.join(EAST, corner, 2, 3);
        corner.join(SOUTH, wide, 2, 3);
        wide.put(Drafts.add(records, Solids.block(red, 1, 1, 4)), -8, 0);
        rooms.writeDungeon();

        var line = new BoxRooms(records, BRIDGED);
        var first = line.add(0, -30, 10, 10, Paint.BLUE);
        var second = line.add(0, -20, 10, 10, Paint.BLUE);
        first.join(NORTH, second, 10, 6);
        second.join(NORTH, line.add(0, -10, 10, 10, Paint.BLUE), 10, 6);
        first.put(Drafts.add(records, Solids.block(red, 2, 26, 0.3).at(0, 12, 2.5)), 0, 0);
        line.writeDungeon();
    }
}
