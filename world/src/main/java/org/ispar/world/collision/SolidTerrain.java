package org.ispar.world.collision;

import static org.ispar.core.identity.CellId.OUTDOOR_SIZE;
import static org.ispar.core.identity.CellId.PER_SIDE;

import org.ispar.core.space.Vector3;
import org.ispar.dat.terrain.Ground;

/** The open land of one landblock, as feet meet it. Points are in its own space. */
final class SolidTerrain {
    /** How deep feet sink: in a cell of water, and at the wet and dry corners of a shore. */
    private static final float IN_WATER = 0.9f;

    private static final float AT_WET_CORNER = 0.45f;
    private static final float AT_DRY_CORNER = 0.1f;
    private static final int CORNERS = 4;

    private final Ground ground;
    private final byte[] wetCorners = new byte[PER_SIDE * PER_SIDE];
    private final Vector3[] normals = new Vector3[2 * PER_SIDE * PER_SIDE];
    private final boolean isSea;

    SolidTerrain(Ground ground) {
        this.ground = ground;
        boolean allWater = true;
        for (int cell = 0; cell < wetCorners.length; cell++) {
            var halves = ground.triangles(cell / PER_SIDE, cell % PER_SIDE);
            normals[2 * cell] = halves.getFirst().normal();
            normals[2 * cell + 1] = halves.getLast().normal();
            for (int corner = 0; corner < CORNERS; corner++) {
                if (ground.block()
                        .isWater(cell / PER_SIDE + corner / 2, cell % PER_SIDE + corner % 2)) {
                    wetCorners[cell]++;
                } else {
                    allWater = false;
                }
            }
        }
        isSea = allWater;
    }

    /** Whether it is water all over, which nobody may enter. */
    boolean isSea() {
        return isSea;
    }

    /** The height of what bears the feet, which is under the surface of water. */
    float heightAt(float x, float y) {
        return ground.heightAt(x, y) - depthAt(x, y);
    }

    Vector3 normalAt(float x, float y) {
        int column = index(x, 0, PER_SIDE - 1);
        int row = index(y, 0, PER_SIDE - 1);
        float east = x / OUTDOOR_SIZE - column;
        float north = y / OUTDOOR_SIZE - row;
        boolean southern =
                ground.isCutFromSouthWest(column, row) ? north <= east : east + north <= 1;
        return normals[2 * (column * PER_SIDE + row) + (southern ? 0 : 1)];
    }

    private float depthAt(float x, float y) {
        int wet = wetCorners[index(x, 0, PER_SIDE - 1) * PER_SIDE + index(y, 0, PER_SIDE - 1)];
        if (wet == 0 || wet == CORNERS) {
            return wet == 0 ? 0 : IN_WATER;
        }
        return ground.block().isWater(index(x, 0.5f, PER_SIDE), index(y, 0.5f, PER_SIDE))
                ? AT_WET_CORNER
                : AT_DRY_CORNER;
    }

    private static int index(float metres, float rounding, int last) {
        return Math.clamp((int) (metres / OUTDOOR_SIZE + rounding), 0, last);
    }
}
