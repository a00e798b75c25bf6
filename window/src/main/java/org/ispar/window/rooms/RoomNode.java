package org.ispar.window.rooms;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.ispar.dat.rooms.Room;
import org.ispar.window.draw.PassClips;
import org.joml.Vector3f;

/** One room among its neighbours, with what the latest {@link PortalWalk} found of it. */
public final class RoomNode {
    public final Room room;

    /** Its place in {@link RoomGraph#rooms}. */
    public final int index;

    /** Where it is seen. */
    public final PassClips clips = new PassClips();

    final RoomGraph graph;
    final List<RoomOpening> portals = new ArrayList<>();

    /** Itself, and the rooms that the DATs say may be seen from it. */
    final List<RoomNode> listed = new ArrayList<>();

    boolean isSeenFromOutside;
    boolean isNear;

    /** The last search that might enter it. */
    int allowedIn;

    RoomNode(RoomGraph graph, Room room, int index) {
        this.graph = graph;
        this.room = room;
        this.index = index;
        this.isSeenFromOutside = room.cell().isSeenOutside();
    }

    public RoomGraph graph() {
        return graph;
    }

    /** False in a dungeon. */
    public boolean isSeenFromOutside() {
        return isSeenFromOutside;
    }

    /** The rooms that may be seen from it or from one step away, some of them more than once. */
    public Stream<RoomNode> soonSeen() {
        return Stream.concat(
                        Stream.of(this),
                        portals.stream().map(portal -> portal.target).filter(Objects::nonNull))
                .flatMap(node -> node.listed.stream());
    }

    /** Whether any of its ways out touches a box. */
    public boolean hasExitTouching(Vector3f min, Vector3f max) {
        return portals.stream()
                .anyMatch(portal -> portal.target == null && portal.touches(min, max));
    }

    /** This room, and those that a box in it reaches through portals. */
    public List<RoomNode> reachedBy(Vector3f min, Vector3f max) {
        var reached = new ArrayList<>(List.of(this));
        for (int i = 0; i < reached.size(); i++) {
            for (var portal : reached.get(i).portals) {
                if (portal.target != null
                        && portal.touches(min, max)
                        && !reached.contains(portal.target)) {
                    reached.add(portal.target);
                }
            }
        }
        return reached;
    }
}
