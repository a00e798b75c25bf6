package org.ispar.practice.assets.catalogue;

import org.ispar.core.identity.CellId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;

/**
 * A building of one room and a doorway, each a cell. Its origin is the middle of its floor, and its
 * door faces {@code heading}. Furniture keeps within 1.6 m of the side and back walls.
 */
public record House(
        String name, Island island, int number, Style style, float x, float y, float heading) {
    /** How thick the walls are, in metres. */
    public static final float WALL = 0.5f;

    /** A kind of building, with the size of its room. */
    public enum Style {
        INN(11, 8, 3.8f),
        SHOP(8, 6, 3.4f),
        COTTAGE(7, 6, 3.2f),
        LODGE(8, 6, 3.4f);

        private final float width;
        private final float depth;
        private final float height;

        Style(float width, float depth, float height) {
            this.width = width;
            this.depth = depth;
            this.height = height;
        }

        public float width() {
            return width;
        }

        public float depth() {
            return depth;
        }

        public float height() {
            return height;
        }
    }

    public CellId room() {
        return island.centre().cell(0x100 + 2 * number);
    }

    public CellId doorway() {
        return island.centre().cell(0x101 + 2 * number);
    }

    public Door door() {
        return new Door(name, place(doorway(), 0, (style.depth + WALL) / 2));
    }

    /** On the floor, facing the door: metres to the right of the middle, and towards the door. */
    public Position inside(float right, float forward) {
        return place(room(), right, forward);
    }

    /** On the ground, two metres in front of the door, facing away from it. */
    public Position doorstep() {
        var at = place(room(), 0, style.depth / 2 + WALL + 2).origin();
        return island.at(at.x(), at.y(), heading);
    }

    private Position place(CellId cell, float right, float forward) {
        var rotation = Quaternion.ofHeading(heading);
        var offset = rotation.rotate(new Vector3(right, forward, 0));
        return new Position(cell, new Vector3(x, y, island.level()).plus(offset), rotation);
    }
}
