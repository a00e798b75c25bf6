package org.ispar.practice.assets.places;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Vector3;
import org.ispar.dat.record.interior.CellStruct;
import org.ispar.practice.assets.archive.MeshRecords;
import org.ispar.practice.assets.catalogue.DungeonRoom;
import org.ispar.practice.assets.shape.Face;
import org.ispar.practice.assets.shape.FaceMaterial;
import org.ispar.practice.assets.shape.Mesh;

/** A room's shape, around the middle of its floor, with an opening to each room that it touches. */
final class RoomShape {
    /** The floor is drawn this far above where it is walked on, clear of the ground beneath. */
    private static final double FLOOR_LIFT = 0.02;

    /** What a room's floor, walls and ceiling are made of. */
    record Finish(FaceMaterial floor, FaceMaterial wall, FaceMaterial ceiling) {}

    /** Lays a texture as if the room were not moved, so that it runs on into the next room. */
    private record Aligned(FaceMaterial material, Vector3 origin) implements FaceMaterial {
        @Override
        public DataId surface() {
            return material.surface();
        }

        @Override
        public int rgb() {
            return material.rgb();
        }

        @Override
        public Texel texelAt(Vector3 point, Vector3 normal) {
            return material.texelAt(point.plus(origin), normal);
        }

        @Override
        public boolean repeats() {
            return material.repeats();
        }
    }

    /** One wall, from its left end to its right as seen from inside. */
    private record Wall(boolean runsEast, float at, float left, float right) {}

    private final DungeonRoom room;
    private final Finish finish;
    private final List<DungeonRoom> neighbours = new ArrayList<>();
    private final List<Face> hull = new ArrayList<>();
    private final List<Face> walls = new ArrayList<>();
    private final List<Face> openings = new ArrayList<>();
    private final List<Face> jambs = new ArrayList<>();
    private final MeshRecords geometry;

    RoomShape(DungeonRoom room, List<DungeonRoom> others, Finish finish) {
        this.room = room;
        this.finish = finish;
        for (int side = 0; side < 4; side++) {
            addWall(side, others);
        }
        var floor = level(finish.floor, 0);
        var ceiling = level(finish.ceiling, room.height()).flipped();
        hull.addAll(List.of(floor, ceiling));
        walls.add(ceiling);
        var ground = local(List.of(floor));
        geometry =
                new MeshRecords(
                        Mesh.of(local(walls), ground.at(0, 0, FLOOR_LIFT)),
                        Mesh.of(ground, local(walls)),
                        local(openings));
    }

    DungeonRoom room() {
        return room;
    }

    Vector3 origin() {
        return room.at(0, 0, 0).origin();
    }

    /** The rooms that it opens on, in the order of its portals. */
    List<DungeonRoom> neighbours() {
        return List.copyOf(neighbours);
    }

    List<DataId> surfaces() {
        return geometry.surfaces();
    }

    CellStruct shape() {
        return geometry.cell(local(hull), local(jambs));
    }

    private void addWall(int side, List<DungeonRoom> others) {
        var wall = wall(room, side);
        var whole = panel(wall, wall.left, wall.right, 0, room.height());
        hull.add(whole);
        for (var other : others) {
            var facing = wall(other, (side + 2) % 4);
            float low =
                    Math.max(Math.min(wall.left, wall.right), Math.min(facing.left, facing.right));
            float high =
                    Math.min(Math.max(wall.left, wall.right), Math.max(facing.left, facing.right));
            if (facing.at == wall.at && low < high) {
                neighbours.add(other);
                boolean rising = wall.left < wall.right;
                pierce(
                        wall,
                        rising ? low : high,
                        rising ? high : low,
                        Math.min(room.height(), other.height()));
                return;
            }
        }
        walls.add(whole);
    }

    private void pierce(Wall wall, float left, float right, float top) {
        var opening = panel(wall, left, right, 0, top);
        openings.add(opening);
        if (left != wall.left) {
            walls.add(panel(wall, wall.left, left, 0, room.height()));
            jambs.add(jamb(opening, 3));
        }
        if (right != wall.right) {
            walls.add(panel(wall, right, wall.right, 0, room.height()));
            jambs.add(jamb(opening, 1));
        }
        if (top < room.height()) {
            walls.add(panel(wall, left, right, top, room.height()));
            jambs.add(jamb(opening, 2));
        }
    }

    /** One edge of an opening, counted from the sill, drawn out through the wall. */
    private static Face jamb(Face opening, int edge) {
        var from = opening.corners().get(edge);
        var to = opening.corners().get((edge + 1) % 4);
        var inward = opening.normal();
        return Face.of(opening.material(), from, to, to.minus(inward), from.minus(inward));
    }

    /** North, east, south or west. */
    private static Wall wall(DungeonRoom room, int side) {
        return switch (side) {
            case 0 -> new Wall(true, room.north(), room.west(), room.east());
            case 1 -> new Wall(false, room.east(), room.north(), room.south());
            case 2 -> new Wall(true, room.south(), room.east(), room.west());
            default -> new Wall(false, room.west(), room.south(), room.north());
        };
    }

    private Face panel(Wall wall, float left, float right, float bottom, float top) {
        return Face.of(
                finish.wall,
                on(wall, left, bottom),
                on(wall, right, bottom),
                on(wall, right, top),
                on(wall, left, top));
    }

    private Vector3 on(Wall wall, float along, float height) {
        return wall.runsEast ? above(along, wall.at, height) : above(wall.at, along, height);
    }

    private Face level(FaceMaterial material, float height) {
        return Face.of(
                material,
                above(room.west(), room.south(), height),
                above(room.east(), room.south(), height),
                above(room.east(), room.north(), height),
                above(room.west(), room.north(), height));
    }

    private Vector3 above(float x, float y, float height) {
        return new Vector3(x, y, room.floorAt(y) + height);
    }

    private Mesh local(List<Face> faces) {
        var origin = origin();
        return new Mesh(faces)
                .withFaces(face ->
                        new Face(new Aligned(face.material(), origin), face.corners())
                                .map(corner -> corner.minus(origin)));
    }
}
