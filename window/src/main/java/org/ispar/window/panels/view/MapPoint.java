package org.ispar.window.panels.view;

import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;

/**
 * A point of a map, in metres from the world's south-west corner. A dungeon's may lie beyond it.
 */
public record MapPoint(double east, double north) {
    public static MapPoint of(Position position) {
        return of(position.cell().landblock(), position.origin());
    }

    public static MapPoint of(LandblockId landblock, Vector3 point) {
        return new MapPoint(
                (double) landblock.x() * LandblockId.SIZE + point.x(),
                (double) landblock.y() * LandblockId.SIZE + point.y());
    }

    /** In a landblock's space, at height 0. */
    public Vector3 in(LandblockId landblock) {
        var corner = of(landblock, Vector3.ZERO);
        return new Vector3(east - corner.east, north - corner.north, 0);
    }

    public MapCoordinates coordinates() {
        var first = new LandblockId(0, 0);
        return MapCoordinates.of(new Position(first.cell(1), in(first), Quaternion.IDENTITY));
    }

    public double distanceTo(MapPoint other) {
        return Math.hypot(other.east - east, other.north - north);
    }
}
