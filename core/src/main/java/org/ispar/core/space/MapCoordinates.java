package org.ispar.core.space;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ispar.core.identity.LandblockId;

/**
 * A place as players name it, such as {@code 42.1N, 33.6E}. One unit is 240 metres.
 *
 * @param north units north of the map's middle; negative is south
 * @param east units east of the map's middle; negative is west
 */
public record MapCoordinates(double north, double east) {
    private static final double METRES_PER_UNIT = 240;
    private static final double MIDDLE = 101.95;
    private static final double MAP_METRES = (LandblockId.LAST + 1) * LandblockId.SIZE;
    private static final Pattern TEXT =
            Pattern.compile(
                    "(\\d+(?:\\.\\d+)?)\\s*([NS])[\\s,]*(\\d+(?:\\.\\d+)?)\\s*([EW])",
                    Pattern.CASE_INSENSITIVE);

    /** Where a position lies on the map. */
    public static MapCoordinates of(Position position) {
        var landblock = position.cell().landblock();
        return new MapCoordinates(
                units(landblock.y(), position.origin().y()),
                units(landblock.x(), position.origin().x()));
    }

    /**
     * Reads text such as {@code 42.1N 33.6E}.
     *
     * @throws IllegalArgumentException if the text has another shape
     */
    public static MapCoordinates parse(String text) {
        var match = TEXT.matcher(text.strip());
        if (!match.matches()) {
            throw new IllegalArgumentException(
                    "'"
                            + text
                            + "' is not a place on the map: give north or south, then east or west, as in 42.1N 33.6E");
        }
        double north = Double.parseDouble(match.group(1));
        double east = Double.parseDouble(match.group(3));
        return new MapCoordinates(
                match.group(2).equalsIgnoreCase("N") ? north : -north,
                match.group(4).equalsIgnoreCase("E") ? east : -east);
    }

    /** The outdoor position here at a given height, facing north; empty if this is off the map. */
    public Optional<Position> atHeight(double z) {
        double x = (east + MIDDLE) * METRES_PER_UNIT;
        double y = (north + MIDDLE) * METRES_PER_UNIT;
        if (!(x >= 0 && x < MAP_METRES && y >= 0 && y < MAP_METRES)) {
            return Optional.empty();
        }
        var landblock = new LandblockId((int) (x / LandblockId.SIZE), (int) (y / LandblockId.SIZE));
        var origin = new Vector3(x % LandblockId.SIZE, y % LandblockId.SIZE, z);
        return Optional.of(
                new Position(
                        landblock.outdoorCellAt(origin.x(), origin.y()),
                        origin,
                        Quaternion.IDENTITY));
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%.1f%s, %.1f%s",
                Math.abs(north),
                north < 0 ? "S" : "N",
                Math.abs(east),
                east < 0 ? "W" : "E");
    }

    private static double units(int landblock, float metres) {
        return (landblock * LandblockId.SIZE + (double) metres) / METRES_PER_UNIT - MIDDLE;
    }
}
