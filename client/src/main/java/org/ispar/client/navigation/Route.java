package org.ispar.client.navigation;

import java.util.List;
import java.util.stream.Stream;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.jspecify.annotations.Nullable;

/**
 * A way in straight stretches.
 *
 * @param corners where each ends, without the start
 * @param homesIn whether a last one then leads straight at the goal, wherever that has moved to
 * @param drop the velocity with which to hop off a ledge at its end, after which the rest is
 *     planned; else null
 */
public record Route(List<Position> corners, boolean homesIn, @Nullable Vector3 drop) {
    public static final Route STRAIGHT = new Route(List.of(), true, null);

    /** This route, with its last stretch fixed. */
    Route endingAt(Position end) {
        return new Route(Stream.concat(corners.stream(), Stream.of(end)).toList(), false, null);
    }
}
