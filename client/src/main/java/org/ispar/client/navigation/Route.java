package org.ispar.client.navigation;

import java.util.List;
import java.util.stream.Stream;
import org.ispar.core.space.Position;

/**
 * A way in straight stretches.
 *
 * @param corners where each ends, without the start
 * @param homesIn whether a last one then leads straight at the goal, wherever that has moved to
 */
public record Route(List<Position> corners, boolean homesIn) {
    public static final Route STRAIGHT = new Route(List.of(), true);

    /** This route, with its last stretch fixed. */
    Route endingAt(Position end) {
        return new Route(Stream.concat(corners.stream(), Stream.of(end)).toList(), false);
    }
}
