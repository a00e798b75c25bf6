package org.ispar.world.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.jspecify.annotations.Nullable;

/**
 * What a body can meet within a small box, in the space of its own landblock. Rooms overlap each
 * other and lie under the land, so only what is joined to its cell by a portal in that box counts.
 */
final class Vicinity {
    private final CollisionSource source;
    private final LandblockId home;
    private final Box box;

    /** A body that is behind a barrier already feels none, so that it can leave. */
    private final boolean feelsBarriers;

    private final List<Shape> shapes = new ArrayList<>();
    private final List<SolidRoom> rooms = new ArrayList<>();
    private final List<Solid> statics = new ArrayList<>();
    private final List<Facet> exits = new ArrayList<>();

    /** The open land at a point, with its height in the body's space. */
    record Land(float height, Vector3 normal) {
        boolean isWalkable() {
            return normal.z() >= Shape.WALKABLE;
        }
    }

    Vicinity(CollisionSource source, List<Solid> others, CellId cell, Box box) {
        this.source = source;
        this.home = cell.landblock();
        this.box = box;
        this.feelsBarriers = !source.bars(cell);
        var block = source.block(home);
        if (block != null && cell.isIndoors()) {
            enter(block, cell.index());
        }
        if (cell.isOutdoors() || !exits.isEmpty()) {
            forEachBlockNear(this::lookAround);
        } else if (block != null && !block.shutsIn(cell)) {
            forEachBlockNear(other -> collectReachingIn(block, other));
        }
        for (var solid : others) {
            solid.collect(home, box, shapes);
        }
    }

    List<Shape> shapes() {
        return shapes;
    }

    /** Whether there is nothing but open land. */
    boolean isBare() {
        return shapes.isEmpty() && rooms.isEmpty();
    }

    /** Whether a sphere is outdoors, or reaches out through a doorway. */
    boolean isInOpenAir(CellId cell, Vector3 centre, float radius) {
        if (cell.isOutdoors()) {
            return true;
        }
        for (var exit : exits) {
            if (exit.distanceTo(centre) < radius) {
                return true;
            }
        }
        return false;
    }

    /** Null where nobody may go: in the deep sea, off the map, and where the DATs have no land. */
    @Nullable Land landAt(Vector3 point) {
        var id = landblockAt(point.x(), point.y());
        var block = id == null ? null : source.block(id);
        var terrain = block == null ? null : block.terrain();
        if (block == null || terrain == null || terrain.isSea()) {
            return null;
        }
        var local = point.plus(Flat.between(block.id(), home));
        return new Land(
                terrain.heightAt(local.x(), local.y()), terrain.normalAt(local.x(), local.y()));
    }

    /** The cell of a sphere that was last in another; null if it has left the world. */
    @Nullable CellId cellOf(Vector3 centre, float radius, CellId last) {
        CellId found = null;
        for (var room : rooms) {
            var id = room.room().id();
            if ((found == null || id.equals(last))
                    && room.room().holds(centre.plus(Flat.between(id.landblock(), home)))) {
                found = id;
            }
        }
        if (found != null || !isInOpenAir(last, centre, radius)) {
            return found;
        }
        var landblock = landblockAt(centre.x(), centre.y());
        if (landblock == null) {
            return null;
        }
        var local = centre.plus(Flat.between(landblock, home));
        return landblock.outdoorCellAt(local.x(), local.y());
    }

    /** A point of this space as a position in a cell, turned as another position is. */
    Position position(CellId cell, Vector3 point, Position like) {
        return new Position(
                cell, point.plus(Flat.between(cell.landblock(), home)), like.rotation());
    }

    private @Nullable LandblockId landblockAt(float x, float y) {
        int column = home.x() + blocks(x);
        int row = home.y() + blocks(y);
        return isOnMap(column) && isOnMap(row) ? new LandblockId(column, row) : null;
    }

    private void forEachBlockNear(Consumer<SolidLandblock> action) {
        int east = home.x() + blocks(box.east() + SolidLandblock.OVERHANG);
        int north = home.y() + blocks(box.north() + SolidLandblock.OVERHANG);
        for (int x = home.x() + blocks(box.west() - SolidLandblock.OVERHANG); x <= east; x++) {
            for (int y = home.y() + blocks(box.south() - SolidLandblock.OVERHANG);
                    y <= north;
                    y++) {
                var block = isOnMap(x) && isOnMap(y) ? source.block(new LandblockId(x, y)) : null;
                if (block != null) {
                    action.accept(block);
                }
            }
        }
    }

    private void lookAround(SolidLandblock block) {
        var local = box.movedBy(Flat.between(block.id(), home));
        block.solidsNear(local.middle()).forEach(this::collectOnce);
        for (var plot : block.plots()) {
            if (feelsBarriers) {
                fence(plot);
            }
        }
        for (var entrance : block.entrancesNear(local.middle())) {
            if (entrance.facet().bounds().meets(local)) {
                enter(block, entrance.from());
            }
        }
    }

    /** Landblocks are read one by one, so no room lists what reaches it from a neighbour. */
    private void collectReachingIn(SolidLandblock block, SolidLandblock other) {
        if (other.id().equals(home)) {
            return;
        }
        for (var solid : other.solidsNear(box.middle().plus(Flat.between(other.id(), home)))) {
            if (solid.meets(home, box)
                    && rooms.stream()
                            .anyMatch(room ->
                                    block.isReached(room.room().id().index(), other, solid))) {
                collectOnce(solid);
            }
        }
    }

    /** A barrier is as high as anything jumps. */
    private void fence(CellId plot) {
        int number = plot.index() - 1;
        int west = number / CellId.PER_SIDE * CellId.OUTDOOR_SIZE;
        int south = number % CellId.PER_SIDE * CellId.OUTDOOR_SIZE;
        var square =
                new Box(
                                west,
                                south,
                                box.bottom() - 1,
                                west + CellId.OUTDOOR_SIZE,
                                south + CellId.OUTDOOR_SIZE,
                                box.top() + 1)
                        .movedBy(Flat.between(home, plot.landblock()));
        if (square.meets(box) && source.bars(plot)) {
            shapes.addAll(square.sides());
        }
    }

    private void enter(SolidLandblock block, int number) {
        var local = box.movedBy(Flat.between(block.id(), home));
        int next = rooms.size();
        add(block.room(number));
        for (; next < rooms.size(); next++) {
            for (var portal : rooms.get(next).portals()) {
                if (!portal.facet().bounds().meets(local)) {
                    continue;
                }
                if (feelsBarriers && source.bars(block.id().cell(portal.from()))) {
                    shapes.add(portal.shutFromOutside().movedBy(Flat.between(home, block.id())));
                }
                if (portal.leadsOutdoors()) {
                    exits.add(portal.facet().movedBy(Flat.between(home, block.id())));
                } else {
                    add(block.room(portal.to()));
                }
            }
        }
    }

    private void add(@Nullable SolidRoom room) {
        if (room != null && !has(room.room().id())) {
            rooms.add(room);
            room.walls().collect(home, box, shapes);
            room.statics().forEach(this::collectOnce);
        }
    }

    /** A static is listed in every cell that it reaches. */
    private void collectOnce(Solid solid) {
        if (solid.meets(home, box) && !statics.contains(solid)) {
            statics.add(solid);
            solid.collect(home, box, shapes);
        }
    }

    private boolean has(CellId id) {
        for (var room : rooms) {
            if (room.room().id().equals(id)) {
                return true;
            }
        }
        return false;
    }

    private static int blocks(float metres) {
        return (int) Math.floor(metres / LandblockId.SIZE);
    }

    private static boolean isOnMap(int line) {
        return line >= 0 && line <= LandblockId.LAST;
    }
}
