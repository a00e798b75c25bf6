package org.ispar.dat.terrain;

import static org.ispar.core.identity.CellId.OUTDOOR_SIZE;
import static org.ispar.core.identity.CellId.PER_SIDE;

import java.util.List;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Vector3;
import org.ispar.dat.record.land.LandBlock;
import org.ispar.dat.record.land.Region;

/**
 * The surface of one landblock. A point is in metres from its south-west corner; one beyond an edge
 * gets the ground at that edge. Columns rise to the east and rows to the north.
 */
public final class Ground {
    private final LandblockId landblock;
    private final LandBlock block;
    private final Region region;
    private final float[] heights = new float[LandBlock.VERTICES];

    public Ground(LandblockId landblock, LandBlock block, Region region) {
        this.landblock = landblock;
        this.block = block;
        this.region = region;
        for (int i = 0; i < heights.length; i++) {
            heights[i] = region.land().heights().get(block.heights().get(i));
        }
    }

    public LandblockId landblock() {
        return landblock;
    }

    /** The record, for each vertex's type, road and water. */
    public LandBlock block() {
        return block;
    }

    public Region region() {
        return region;
    }

    /** One of the 9 by 9 vertices. */
    public Vector3 vertex(int column, int row) {
        return new Vector3(column * OUTDOOR_SIZE, row * OUTDOOR_SIZE, height(column, row));
    }

    /**
     * Whether a cell is cut from south-west to north-east, and not from south-east to north-west.
     */
    public boolean isCutFromSouthWest(int column, int row) {
        return TerrainRandom.cutsFromSouthWest(worldColumn(column), worldRow(row));
    }

    /** The two halves of a cell: the southern, and then the northern. */
    public List<Triangle> triangles(int column, int row) {
        var southWest = vertex(column, row);
        var southEast = vertex(column + 1, row);
        var northEast = vertex(column + 1, row + 1);
        var northWest = vertex(column, row + 1);
        return isCutFromSouthWest(column, row)
                ? List.of(
                        new Triangle(southWest, southEast, northEast),
                        new Triangle(southWest, northEast, northWest))
                : List.of(
                        new Triangle(southWest, southEast, northWest),
                        new Triangle(southEast, northEast, northWest));
    }

    /** The triangle over or under a point. */
    public Triangle triangleAt(float x, float y) {
        int column = cellOf(x);
        int row = cellOf(y);
        float east = fraction(x, column);
        float north = fraction(y, row);
        boolean southern = isCutFromSouthWest(column, row) ? north <= east : east + north <= 1;
        return triangles(column, row).get(southern ? 0 : 1);
    }

    /** The unit normal at a point. */
    public Vector3 normalAt(float x, float y) {
        return triangleAt(x, y).normal();
    }

    /** The height at a point. It allocates nothing. */
    public float heightAt(float x, float y) {
        int column = cellOf(x);
        int row = cellOf(y);
        float east = fraction(x, column);
        float north = fraction(y, row);
        float southWest = height(column, row);
        float southEast = height(column + 1, row);
        float northEast = height(column + 1, row + 1);
        float northWest = height(column, row + 1);
        if (isCutFromSouthWest(column, row)) {
            return north <= east
                    ? southWest + east * (southEast - southWest) + north * (northEast - southEast)
                    : southWest + east * (northEast - northWest) + north * (northWest - southWest);
        }
        return east + north <= 1
                ? southWest + east * (southEast - southWest) + north * (northWest - southWest)
                : northEast
                        + (1 - east) * (northWest - northEast)
                        + (1 - north) * (southEast - northEast);
    }

    /** Whether a point is on a road. */
    public boolean isOnRoad(float x, float y) {
        int column = cellOf(x);
        int row = cellOf(y);
        return Roads.cover(
                Corners.of(block, column, row).roads(),
                x - column * OUTDOOR_SIZE,
                y - row * OUTDOOR_SIZE);
    }

    /** The textures of a cell. */
    public TextureLayers layers(int column, int row) {
        return TextureLayers.of(region.textures(), Corners.of(block, column, row));
    }

    TerrainRandom dice(int column, int row) {
        return new TerrainRandom(worldColumn(column), worldRow(row));
    }

    private int worldColumn(int column) {
        return landblock.x() * PER_SIDE + column;
    }

    private int worldRow(int row) {
        return landblock.y() * PER_SIDE + row;
    }

    private float height(int column, int row) {
        return heights[LandBlock.index(column, row)];
    }

    private static int cellOf(float metres) {
        return Math.clamp((int) (metres / OUTDOOR_SIZE), 0, PER_SIDE - 1);
    }

    private static float fraction(float metres, int cell) {
        return Math.clamp((metres - cell * OUTDOOR_SIZE) / OUTDOOR_SIZE, 0f, 1f);
    }
}
