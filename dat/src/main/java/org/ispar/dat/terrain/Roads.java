package org.ispar.dat.terrain;

import static org.ispar.core.identity.CellId.OUTDOOR_SIZE;
import static org.ispar.dat.terrain.Corners.NORTH_EAST;
import static org.ispar.dat.terrain.Corners.NORTH_WEST;
import static org.ispar.dat.terrain.Corners.SOUTH_EAST;
import static org.ispar.dat.terrain.Corners.SOUTH_WEST;

import java.util.List;

/** Where in a cell the road runs, given the set of its corners that have one. */
final class Roads {
    private static final float HALF_WIDTH = 5;
    private static final int SOUTH = SOUTH_WEST | SOUTH_EAST;
    private static final int EAST = SOUTH_EAST | NORTH_EAST;
    private static final int NORTH = NORTH_EAST | NORTH_WEST;
    private static final int WEST = NORTH_WEST | SOUTH_WEST;

    private Roads() {}

    /** Whether a point, in metres from the cell's south-west corner, is on the road. */
    static boolean cover(int corners, float fromWest, float fromSouth) {
        float fromEast = OUTDOOR_SIZE - fromWest;
        float fromNorth = OUTDOOR_SIZE - fromSouth;
        float distance =
                switch (corners) {
                    case 0 -> Float.POSITIVE_INFINITY;
                    case Corners.ALL -> 0;
                    case SOUTH_WEST -> fromSouth + fromWest;
                    case SOUTH_EAST -> fromSouth + fromEast;
                    case NORTH_EAST -> fromNorth + fromEast;
                    case NORTH_WEST -> fromNorth + fromWest;
                    case SOUTH_WEST | NORTH_EAST -> Math.abs(fromWest - fromSouth);
                    case SOUTH_EAST | NORTH_WEST -> Math.abs(fromEast - fromSouth);
                    default ->
                            Math.min(
                                    Math.min(
                                            along(corners, SOUTH, fromSouth),
                                            along(corners, NORTH, fromNorth)),
                                    Math.min(
                                            along(corners, WEST, fromWest),
                                            along(corners, EAST, fromEast)));
                };
        return distance < HALF_WIDTH;
    }

    /** The sets of corners that get a mask each, in the order of drawing. */
    static List<Integer> pieces(int corners) {
        return switch (corners) {
            case 0, Corners.ALL -> List.of();
            case EAST | NORTH -> List.of(EAST, NORTH);
            case WEST | NORTH -> List.of(WEST, NORTH);
            case WEST | SOUTH -> List.of(WEST, SOUTH);
            case SOUTH | EAST -> List.of(SOUTH, EAST);
            default -> List.of(corners);
        };
    }

    private static float along(int corners, int edge, float distance) {
        return (corners & edge) == edge ? distance : Float.POSITIVE_INFINITY;
    }
}
