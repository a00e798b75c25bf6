package org.ispar.world.collision;

import static org.ispar.dat.record.interior.EnvCell.Portal.OUTDOORS;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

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
    private final List<Solid> shells = new ArrayList<>();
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
                add(solid, number);
            }
        });
    }

    /**
     * The cells that a box reaches from one of them, by their numbers. All the open air is one,
     * {@code OUTDOORS}.
     */
    static Set<Integer> cellsReached(
            Box bounds, int first, Map<Integer, SolidRoom> rooms, List<RoomPortal> entrances) {
        var box = bounds.grown(TOUCHING, TOUCHING, TOUCHING);
        var reached = new HashSet<>(List.of(first));
        var next = new ArrayDeque<>(reached);
        while (!next.isEmpty()) {
            var room = rooms.get(next.remove());
            for (var portal : room == null ? entrances : room.portals()) {
                int number = room == null ? portal.from() : portal.to();
                var beyond = rooms.get(number);
                boolean passes =
                        portal.leadsOutdoors()
                                ? box.meets(portal.facet().bounds())
                                : beyond != null && box.meets(beyond.bounds());
                if (passes && reached.add(number)) {
                    next.add(number);
                }
            }
        }
        return reached;
    }

    /** Adds something that stands in the open, and may reach in through a doorway. */
    void addOutdoors(Solid solid) {
        add(solid, OUTDOORS);
    }

    /** Adds the outside of a building, which its own rooms' walls stand in for within. */
    void addBuilding(Solid shell) {
        outdoors.add(shell);
        shells.add(shell);
    }

    List<Solid> outdoors() {
        return outdoors;
    }

    /** Those of {@link #outdoors} that reach into no room. */
    Set<Solid> shells() {
        return Set.copyOf(shells);
    }

    Map<Integer, SolidRoom> rooms() {
        var filled = new HashMap<Integer, SolidRoom>();
        rooms.forEach((number, room) ->
                filled.put(number, room.with(byRoom.getOrDefault(number, List.of()))));
        return filled;
    }

    private void add(Solid solid, int own) {
        for (int number : cellsReached(solid.bounds(), own, rooms, entrances)) {
            if (number == OUTDOORS) {
                outdoors.add(solid);
            } else {
                byRoom.computeIfAbsent(number, _ -> new ArrayList<>()).add(solid);
            }
        }
    }
}
