package org.ispar.core.space;

import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;

/**
 * A place in the world, and a facing.
 *
 * @param cell the cell that it is in
 * @param origin metres from the south-west corner of the cell's landblock
 * @param rotation how it is turned
 */
public record Position(CellId cell, Vector3 origin, Quaternion rotation) {
    /** The position within its landblock. */
    public Frame frame() {
        return new Frame(origin, rotation);
    }

    /** The compass heading, from 0 up to 360. */
    public float heading() {
        return rotation.heading();
    }

    /** The same place, upright and facing a compass heading. */
    public Position facing(double heading) {
        return new Position(cell, origin, Quaternion.ofHeading(heading));
    }

    /** The straight way to another position, across landblock edges. */
    public Vector3 offsetTo(Position other) {
        var from = cell.landblock();
        var to = other.cell.landblock();
        var corner =
                new Vector3(
                        (to.x() - from.x()) * LandblockId.SIZE,
                        (to.y() - from.y()) * LandblockId.SIZE,
                        0);
        return other.origin.minus(origin).plus(corner);
    }

    /** Metres in a straight line to another position. */
    public float distanceTo(Position other) {
        return offsetTo(other).length();
    }

    /**
     * This position, moved. Outdoors it passes into the right cell and landblock; indoors it keeps
     * its cell, since only the DAT files know where a room ends.
     */
    public Position movedBy(Vector3 offset) {
        var moved = origin.plus(offset);
        if (cell.isIndoors()) {
            return new Position(cell, moved, rotation);
        }
        var from = cell.landblock();
        var to =
                new LandblockId(landblockAt(from.x(), moved.x()), landblockAt(from.y(), moved.y()));
        float x = moved.x() - (to.x() - from.x()) * LandblockId.SIZE;
        float y = moved.y() - (to.y() - from.y()) * LandblockId.SIZE;
        return new Position(to.outdoorCellAt(x, y), new Vector3(x, y, moved.z()), rotation);
    }

    /** Whether the numbers are finite and the cell could exist. */
    public boolean isPossible() {
        return cell.isPossible() && origin.isFinite() && rotation.isFinite();
    }

    private static int landblockAt(int from, float metres) {
        return Math.clamp(
                (long) (from + Math.floor(metres / LandblockId.SIZE)), 0, LandblockId.LAST);
    }
}
