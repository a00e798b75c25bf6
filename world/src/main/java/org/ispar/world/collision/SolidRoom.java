package org.ispar.world.collision;

import java.util.List;
import org.ispar.dat.rooms.Room;

/** A room with what is solid in it, and its ways out. */
record SolidRoom(Room room, Solid walls, List<Solid> furniture, List<RoomPortal> portals) {
    int size() {
        return walls.size() + portals.size() + furniture.stream().mapToInt(Solid::size).sum();
    }
}
