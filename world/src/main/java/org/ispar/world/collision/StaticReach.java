package org.ispar.world.collision;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Works out the cells that each fixed thing is solid in: its own, and all that it reaches through
 * portals.
 */
final class StaticReach {
    /** A thing that only touches a room's side still stops a body that leans over from there. */
    private static final float TOUCHING = 0.01f;

    private final Map<Integer, SolidRoom> rooms;
    private final Map<Integer, List<Solid>> byRoom = new HashMap<>();
    private final List<Solid> outdoors = new ArrayList<>();
    private final List<RoomPortal> entrances;

    /** Starts with the rooms' own statics. */
    StaticReach(Map<Integer, SolidRoom> rooms) {
        this.rooms = rooms;
        this.entrances =
                rooms.values().stream()
                        .flatMap(room -> room.portals().stream())
                        .filter(RoomPortal::leadsOutdoors)
                        .toList();
        rooms.forEach((number, room) -> {
            for (var solid : room.statics()) {
                if (spread(solid, List.of(number))) {
                    outdoors.add(solid);
                }
            }
        });
    }

    /** Adds something that stands in the open, and may reach in through a doorway. */
    void addOutdoors(Solid solid) {
        outdoors.add(solid);
        spread(
                solid,
                entrances.stream()
                        .filter(entrance -> entrance.facet().bounds().meets(solid.bounds()))
                        .map(RoomPortal::from)
                        .toList());
    }

    /** Adds the outside of a building, which its own rooms' walls stand in for within. */
    void addBuilding(Solid shell) {
        outdoors.add(shell);
    }

    List<Solid> outdoors() {
        return outdoors;
    }

    Map<Integer, SolidRoom> rooms() {
        var filled = new HashMap<Integer, SolidRoom>();
        rooms.forEach((number, room) ->
                filled.put(number, room.with(byRoom.getOrDefault(number, List.of()))));
        return filled;
    }

    /**
     * Lists a solid in some rooms and in those that it reaches from them, and says whether it
     * reaches outdoors.
     */
    private boolean spread(Solid solid, List<Integer> first) {
        var box = solid.bounds().grown(TOUCHING, TOUCHING, TOUCHING);
        var reached = new HashSet<>(first);
        var next = new ArrayDeque<>(reached);
        boolean reachesOutdoors = false;
        while (!next.isEmpty()) {
            int number = next.remove();
            byRoom.computeIfAbsent(number, _ -> new ArrayList<>()).add(solid);
            for (var portal : Objects.requireNonNull(rooms.get(number)).portals()) {
                var beyond = rooms.get(portal.to());
                reachesOutdoors |= portal.leadsOutdoors() && box.meets(portal.facet().bounds());
                if (beyond != null && box.meets(beyond.bounds()) && reached.add(portal.to())) {
                    next.add(portal.to());
                }
            }
        }
        return reachesOutdoors;
    }
}
