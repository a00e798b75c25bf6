package org.ispar.window.rooms;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.ispar.core.identity.CellId;
import org.ispar.core.space.Vector3;
import org.ispar.window.draw.DrawPass;
import org.ispar.window.draw.OpeningsInView;
import org.ispar.window.draw.PassClips;
import org.ispar.window.draw.ScreenRect;
import org.ispar.window.draw.Viewpoint;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Finds what one frame shows. From the camera's room, or from each doorway in view, it goes through
 * the portals, and narrows the view to each one's rectangle on the screen. A room is drawn only
 * within that, so rooms that overlap in space don't show in each other.
 */
public final class PortalWalk {
    /** A doorway that is farther away is a few pixels, and is not looked into. */
    private static final float DOORWAY_METRES = 200;

    /** The camera's cell may lag this far behind its eye. */
    private static final float LAG_METRES = 0.5f;

    public final OpeningsInView openings = new OpeningsInView();
    private final Viewpoint view;
    private final PortalProjector projector = new PortalProjector();
    private final PassClips outdoors = new PassClips();
    private final List<RoomNode> near = new ArrayList<>();
    private final Deque<RoomNode> widened = new ArrayDeque<>();
    private final List<RoomOpening> seenOpenings = new ArrayList<>();

    private boolean hasOutdoors;
    private int search;

    public PortalWalk(Viewpoint view) {
        this.view = view;
    }

    /** Starts a frame in which nothing is seen yet. */
    public void begin() {
        for (int i = 0; i < near.size(); i++) {
            near.get(i).isNear = false;
            near.get(i).clips.clear();
        }
        near.clear();
        seenOpenings.clear();
        openings.clear();
        outdoors.clear();

        hasOutdoors = false;
    }

    /**
     * Looks from the camera's cell.
     *
     * @param graph the rooms of that cell's landblock, if they are loaded
     */
    public void lookFrom(CellId cell, @Nullable RoomGraph graph) {
        var room = graph == null || !cell.isIndoors() ? null : graph.find(cell);
        if (cell.isIndoors() && room == null) {
            return;
        }
        if (graph != null) {
            projector.aim(view, graph.landblock);
            room = room == null ? roomJustEntered(graph) : roomOfEye(room);
        }

        hasOutdoors = room == null || room.isSeenFromOutside;
        if (room == null) {
            openings.outdoors.fill();
        } else {
            allow(room.listed);
            room.clips.in(DrawPass.INDOORS).fill();
            walkFrom(room, DrawPass.INDOORS);
            findExits();
        }
        outdoors.in(DrawPass.OUTDOORS).add(openings.outdoors);
    }

    /** Looks into a landblock's buildings, as far as the open air is in view. */
    public void lookInto(RoomGraph graph) {
        if (!seesOutdoors()) {
            return;
        }
        projector.aim(view, graph.landblock);
        var eye = projector.eye;
        for (int i = 0; i < graph.doorways.size(); i++) {
            var doorway = graph.doorways.get(i);
            var portal = doorway.portal();
            if (!portal.isWithin(DOORWAY_METRES, eye.x, eye.y, eye.z)
                    || !(portal.depthOf(eye) < 0)) {
                continue;
            }
            var rect = projector.project(portal, -1, openings.outdoors);
            if (!rect.isEmpty()) {
                projector.addTriangles(portal, openings.doorways);
                seenOpenings.add(portal);
                allow(doorway.listed());
                portal.room.clips.in(DrawPass.THROUGH_DOORWAYS).add(rect);
                walkFrom(portal.room, DrawPass.THROUGH_DOORWAYS);
            }
        }
    }

    /** Whether the camera is anywhere but in a dungeon, whichever way it looks. */
    public boolean hasOutdoors() {
        return hasOutdoors;
    }

    public boolean seesOutdoors() {
        return !openings.outdoors.isEmpty();
    }

    /** Where whatever stands in the open air is seen. */
    public PassClips outdoors() {
        return outdoors;
    }

    /** The rooms that are seen, and those round a corner, whose lamps and sounds count too. */
    public List<RoomNode> nearRooms() {
        return near;
    }

    public boolean isNear(RoomNode room) {
        return room.isNear;
    }

    /**
     * Sets where a sphere of the scene is seen: with its own room, and with what it reaches into.
     *
     * @param room null for the open air
     */
    public void locate(@Nullable RoomNode room, Vector3f centre, float radius, PassClips target) {
        target.clear().add(room == null ? outdoors : room.clips);
        var portals = room == null ? seenOpenings : room.portals;
        for (int i = 0; i < portals.size(); i++) {
            var portal = portals.get(i);
            var landblock = portal.room.graph.landblock;
            if (portal.isWithin(
                    radius,
                    centre.x - view.origin().eastOf(landblock),
                    centre.y - view.origin().northOf(landblock),
                    centre.z)) {
                var other = room == null ? portal.room : portal.target;
                target.add(other == null ? outdoors : other.clips);
            }
        }
    }

    private @Nullable RoomNode roomJustEntered(RoomGraph graph) {
        for (int i = 0; i < graph.doorways.size(); i++) {
            var portal = graph.doorways.get(i).portal();
            if (isAt(portal) && portal.depthOf(projector.eye) > 0 && holdsEye(portal.room)) {
                return portal.room;
            }
        }
        return null;
    }

    private @Nullable RoomNode roomOfEye(RoomNode last) {
        for (int i = 0; i < last.portals.size(); i++) {
            var portal = last.portals.get(i);
            if (isAt(portal)
                    && portal.depthOf(projector.eye) < 0
                    && (portal.target == null || holdsEye(portal.target))) {
                return portal.target;
            }
        }

        // A server may name the wrong room. As in retail, the right one is among those that it
        // sees.
        for (int i = 0; i < last.listed.size(); i++) {
            if (holdsEye(last.listed.get(i))) {
                return last.listed.get(i);
            }
        }
        return last;
    }

    private boolean isAt(RoomOpening portal) {
        return portal.isWithin(LAG_METRES, projector.eye.x, projector.eye.y, projector.eye.z);
    }

    private boolean holdsEye(RoomNode node) {
        return node.room.holds(new Vector3(projector.eye.x, projector.eye.y, projector.eye.z));
    }

    /** Starts a search that, as in retail, enters only the rooms of one list. */
    private void allow(List<RoomNode> listed) {
        search++;
        for (int i = 0; i < listed.size(); i++) {
            var room = listed.get(i);
            room.allowedIn = search;
            if (!room.isNear) {
                room.isNear = true;
                near.add(room);
            }
        }
    }

    /** A room is gone through again whenever its rectangle grows, which it can't do for ever. */
    private void walkFrom(RoomNode start, DrawPass pass) {
        for (var room = start; room != null; room = widened.poll()) {
            for (int i = 0; i < room.portals.size(); i++) {
                var portal = room.portals.get(i);
                var next = portal.target;
                if (next != null
                        && next.allowedIn == search
                        && next.clips
                                .in(pass)
                                .add(projector.project(portal, 1, room.clips.in(pass)))) {
                    widened.add(next);
                }
            }
        }
    }

    private void findExits() {
        for (int i = 0; i < near.size(); i++) {
            var room = near.get(i);
            for (int j = 0; j < room.portals.size(); j++) {
                var portal = room.portals.get(j);
                if (portal.target == null) {
                    addExit(portal, projector.project(portal, 1, room.clips.in(DrawPass.INDOORS)));
                }
            }
        }
    }

    private void addExit(RoomOpening portal, ScreenRect rect) {
        if (!rect.isEmpty()) {
            openings.outdoorsFromMetres =
                    Math.min(
                            projector.nearestMetres(),
                            seesOutdoors() ? openings.outdoorsFromMetres : Float.MAX_VALUE);
            openings.outdoors.add(rect);
            projector.addTriangles(portal, openings.exits);
            seenOpenings.add(portal);
            hasOutdoors = true;
        }
    }
}
