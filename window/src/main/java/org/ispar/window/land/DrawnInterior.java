package org.ispar.window.land;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.ispar.core.identity.LandblockId;
import org.ispar.dat.Dats;
import org.ispar.dat.rooms.Room;
import org.ispar.dat.rooms.Rooms;
import org.ispar.window.animation.AnimationContext;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.draw.PassClips;
import org.ispar.window.rooms.PortalWalk;
import org.ispar.window.rooms.RoomGraph;
import org.ispar.window.rooms.RoomNode;

/**
 * The rooms of one landblock in the scene, with their furniture. A worker makes it; models are
 * ordered room by room, as the camera comes near.
 */
final class DrawnInterior {
    /** A prop with every room that it reaches: a stair shows though its own room doesn't. */
    private static final class Fixture {
        final Prop prop;
        final List<RoomNode> rooms;
        final boolean reachesOutdoors;
        int shownInFrame;

        Fixture(Prop prop, List<RoomNode> rooms, boolean reachesOutdoors) {
            this.prop = prop;
            this.rooms = rooms;
            this.reachesOutdoors = reachesOutdoors;
        }
    }

    final RoomGraph graph;
    private final List<Fixture> fixtures = new ArrayList<>();
    private final List<List<Fixture>> byRoom = new ArrayList<>();
    private final PassClips clips = new PassClips();
    private int frameNumber;

    DrawnInterior(AnimationContext context, LandblockId id) {
        var dats = context.dats();
        var info = Dats.unlessDamaged(() -> dats.landBlockInfo(id));
        graph =
                new RoomGraph(
                        id,
                        Objects.requireNonNullElse(
                                Dats.unlessDamaged(() -> new Rooms(dats).in(id)), List.of()),
                        info == null ? List.of() : info.buildings());
        graph.rooms().forEach(_ -> byRoom.add(new ArrayList<>()));
        var boxes = new ModelBoxes(dats);
        for (var node : graph.rooms()) {
            add(new Fixture(walls(context, node.room), List.of(node), false));
            for (var object : node.room.cell().objectsOrNone()) {
                var box = boxes.of(object);
                var reached = node.reachedBy(box.min(), box.max());
                add(
                        new Fixture(
                                Prop.of(context, object.model(), object.frame(), 1, true),
                                reached,
                                reached.stream()
                                        .anyMatch(room ->
                                                room.hasExitTouching(box.min(), box.max()))));
            }
        }
    }

    /** Orders a room's models, ahead of its being seen. */
    void load(RoomNode room) {
        for (var fixture : byRoom.get(room.index)) {
            fixture.prop.load();
        }
    }

    void submit(FrameContext frame, float seconds, PortalWalk walk) {
        frameNumber++;
        float east = frame.view.origin().eastOf(graph.landblock);
        float north = frame.view.origin().northOf(graph.landblock);
        var near = walk.nearRooms();
        for (int i = 0; i < near.size(); i++) {
            var inRoom =
                    near.get(i).graph().equals(graph)
                            ? byRoom.get(near.get(i).index)
                            : List.<Fixture>of();
            for (int j = 0; j < inRoom.size(); j++) {
                var fixture = inRoom.get(j);
                if (fixture.shownInFrame != frameNumber) {
                    fixture.shownInFrame = frameNumber;
                    fixture.prop.show(frame, east, north, seconds, clipsOf(fixture, walk));
                }
            }
        }
    }

    void release() {
        fixtures.forEach(fixture -> fixture.prop.release());
    }

    private void add(Fixture fixture) {
        fixtures.add(fixture);
        fixture.rooms.forEach(room -> byRoom.get(room.index).add(fixture));
    }

    private PassClips clipsOf(Fixture fixture, PortalWalk walk) {
        clips.clear();
        for (int i = 0; i < fixture.rooms.size(); i++) {
            clips.add(fixture.rooms.get(i).clips);
        }
        if (fixture.reachesOutdoors) {
            clips.add(walk.outdoors());
        }
        return clips;
    }

    private static Prop walls(AnimationContext context, Room room) {
        var cell = room.cell();
        var key = List.of(cell.environment(), cell.cellStruct(), cell.surfaces());
        return new Prop(
                context,
                () -> context.gpuModels().order(key, decoder -> decoder.of(room)),
                cell.frame(),
                1,
                true);
    }
}
