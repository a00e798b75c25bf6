package org.ispar.macro.route;

import java.util.Locale;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;

/**
 * A place as a route has it. It names no cell, and dungeons lie on the map too.
 *
 * @param east map units of 240 m
 * @param north likewise
 * @param height metres
 */
public record MapPlace(double east, double north, double height) {
    static final double METRES_PER_UNIT = 240;

    /** Where a position is. */
    public static MapPlace of(Position position) {
        var place = MapCoordinates.of(position);
        return new MapPlace(place.east(), place.north(), position.origin().z());
    }

    /** Metres in a straight line to another. */
    public double distanceTo(MapPlace other) {
        return Math.hypot(
                Math.hypot(east - other.east, north - other.north) * METRES_PER_UNIT,
                height - other.height);
    }

    /**
     * This place as a position in the cell of another, whose landblock it is measured from. A
     * dungeon's rooms may lie outside their landblock's square, and even off the map.
     */
    public Position measuredFrom(Position other) {
        var from = of(other);
        var offset =
                new Vector3(
                        (east - from.east) * METRES_PER_UNIT,
                        (north - from.north) * METRES_PER_UNIT,
                        height - from.height);
        return new Position(other.cell(), other.origin().plus(offset), Quaternion.IDENTITY);
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%.3f%s, %.3f%s",
                Math.abs(north),
                north < 0 ? "S" : "N",
                Math.abs(east),
                east < 0 ? "W" : "E");
    }
}
