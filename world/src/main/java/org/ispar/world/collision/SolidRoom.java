package org.ispar.world.collision;

import java.util.List;
import java.util.stream.IntStream;
import org.ispar.core.space.Vector3;
import org.ispar.dat.rooms.Room;

/**
 * A room with what is solid in it, and its ways out.
 *
 * @param statics the fixed things that reach into it, whichever cell they belong to
 */
record SolidRoom(
        Room room, Box bounds, Solid walls, List<Solid> statics, List<RoomPortal> portals) {
    /** The heights at which a room is tried, since a sloping one doesn't fill its box. */
    private static final int HEIGHTS = 6;

    /** Whether it lies over or under a point on the map. */
    boolean isOver(Vector3 point) {
        float storey = (bounds.top() - bounds.bottom()) / HEIGHTS;
        return bounds.mapDistanceTo(point) == 0
                && IntStream.range(0, HEIGHTS)
                        .anyMatch(i ->
                                room.holds(
                                        Flat.atHeight(
                                                point, bounds.bottom() + (i + 0.5f) * storey)));
    }

    SolidRoom with(List<Solid> reaching) {
        return new SolidRoom(room, bounds, walls, List.copyOf(reaching), portals);
    }
}
