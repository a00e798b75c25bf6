package org.ispar.window.land;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.dat.rooms.Room;
import org.ispar.dat.terrain.Ground;
import org.ispar.window.animation.AnimationContext;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.draw.Renderer;
import org.ispar.window.draw.Viewpoint;
import org.ispar.window.gpu.GlCounters;
import org.ispar.window.gpu.TexturePage;
import org.ispar.window.gpu.Triangles;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** One landblock in the scene. */
final class DrawnLandblock {
    /** Rooms are drawn through doors and windows within this many metres of their landblock. */
    private static final float ROOM_METRES = 110;

    /** Above its highest ground, for its tallest tower; and beyond its edges, for boughs. */
    private static final float OVERHANG = 40;

    private static final float HALF = LandblockId.SIZE / 2f;

    private record Interior(Room room, List<Prop> props, boolean isSeenFromOutside) {}

    final LandblockId id;

    /** Whether its rooms are read even if no building leads to them. */
    private final boolean hasDungeon;

    private final CellId anyCell;

    private final List<Prop> outdoors = new ArrayList<>();
    private final List<Interior> interiors = new ArrayList<>();
    private final BitSet shownRooms = new BitSet();
    private final Vector3f centre = new Vector3f();
    private @Nullable Ground ground;
    private @Nullable Triangles mesh;
    private float middleHeight;
    private float radius = 2 * HALF;
    private volatile boolean isReleased;
    private boolean isBuilt;
    private boolean isInView;

    DrawnLandblock(LandblockId id, boolean hasDungeon) {
        this.id = id;
        this.hasDungeon = hasDungeon;
        this.anyCell = id.cell(1);
    }

    /** Any thread may ask. */
    boolean isReleased() {
        return isReleased;
    }

    boolean has(CellId cell) {
        return (cell.value() ^ anyCell.value()) >>> Short.SIZE == 0;
    }

    /** Whether it was read as a neighbour, and so without the dungeon that it may have. */
    boolean mayLackRooms() {
        return isBuilt && interiors.isEmpty() && !hasDungeon;
    }

    @Nullable Ground ground() {
        return ground;
    }

    void build(LandblockContents contents, AnimationContext context, GlCounters counters) {
        if (isReleased) {
            return;
        }
        isBuilt = true;
        var gpuModels = context.gpuModels();
        ground = contents.ground();
        if (ground != null) {
            mesh =
                    new Triangles(
                            counters,
                            contents.mesh().toFloatArray(),
                            GroundMesh.ATTRIBUTES.stream().mapToInt(Integer::intValue).toArray());
            var table = ground.region().land().heights();
            var heights =
                    ground.block().heights().stream().mapToDouble(table::get).summaryStatistics();
            middleHeight = (float) (heights.getMin() + heights.getMax()) / 2;
            radius =
                    Vector3f.length(HALF, HALF, (float) heights.getMax() - middleHeight) + OVERHANG;
        }
        for (var fixed : contents.outdoors()) {
            outdoors.add(
                    new Prop(
                            context,
                            gpuModels.order(fixed.model()),
                            fixed.frame(),
                            fixed.scale(),
                            false));
        }
        for (var room : contents.rooms()) {
            var cell = room.cell();
            var props = new ArrayList<Prop>();
            var walls =
                    gpuModels.order(
                            List.of(cell.environment(), cell.cellStruct(), cell.surfaces()),
                            decoder -> decoder.of(room));
            props.add(new Prop(context, walls, cell.frame(), 1, true));
            cell.objectsOrNone()
                    .forEach(object ->
                            props.add(
                                    new Prop(
                                            context,
                                            gpuModels.order(object.model()),
                                            object.frame(),
                                            1,
                                            true)));
            interiors.add(
                    new Interior(
                            room, props, contents.seenFromOutside().contains(room.id().index())));
        }
    }

    /** Shows no room, until some are revealed. */
    void hideRooms() {
        shownRooms.clear();
    }

    /** Shows a room and those that can be seen from it; true if the open air can be too. */
    boolean reveal(CellId cell) {
        for (int i = 0; i < interiors.size(); i++) {
            var room = interiors.get(i).room.cell();
            if (room.id().equals(cell)) {
                shownRooms.set(cell.index());
                for (int j = 0; j < room.visibleCells().size(); j++) {
                    shownRooms.set(room.visibleCells().get(j));
                }
                return room.isSeenOutside() || interiors.get(i).isSeenFromOutside;
            }
        }
        return false;
    }

    /** Shows the rooms that can be seen from outside, if the camera is near. */
    void revealFromOutside(Viewpoint view) {
        centre.set(view.origin().eastOf(id) + HALF, view.origin().northOf(id) + HALF, middleHeight);
        if (Math.max(Math.abs(centre.x - view.eye.x), Math.abs(centre.y - view.eye.y))
                < HALF + ROOM_METRES) {
            for (int i = 0; i < interiors.size(); i++) {
                if (interiors.get(i).isSeenFromOutside) {
                    shownRooms.set(interiors.get(i).room.id().index());
                }
            }
        }
    }

    boolean shows(CellId room) {
        return shownRooms.get(room.index());
    }

    void submit(FrameContext frame, float seconds, boolean withOutdoors) {
        var view = frame.view;
        float east = view.origin().eastOf(id);
        float north = view.origin().northOf(id);
        centre.set(east + HALF, north + HALF, middleHeight);
        isInView =
                withOutdoors && (view.sees(centre, radius) || view.isInShadowRange(centre, radius));
        for (int i = 0; isInView && i < outdoors.size(); i++) {
            outdoors.get(i).show(frame, east, north, seconds);
        }
        for (int i = 0; i < interiors.size(); i++) {
            var interior = interiors.get(i);
            for (int j = 0; shows(interior.room.id()) && j < interior.props.size(); j++) {
                interior.props.get(j).show(frame, east, north, seconds);
            }
        }
    }

    void drawGround(Renderer renderer, TexturePage textures, Viewpoint view) {
        if (isInView && mesh != null) {
            renderer.drawTerrain(
                    mesh, textures, view.origin().eastOf(id), view.origin().northOf(id));
        }
    }

    void release() {
        isReleased = true;
        outdoors.forEach(Prop::release);
        interiors.forEach(interior -> interior.props.forEach(Prop::release));
        if (mesh != null) {
            mesh.close();
        }
    }
}
