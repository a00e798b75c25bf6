package org.ispar.practice.assets.catalogue;

import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;

/**
 * A square of landblocks with sea at its rim and a settlement on level ground in the middle.
 * Terrain vertices, 24 m apart, are counted east and north from the middle of the settlement.
 */
public enum Island {
    /** Green hills and a lake around the {@link Village}. */
    HOME(0xA9, 0xB4, 3, 20),
    /** Dry land around the {@link Outpost}. */
    FAR(0x7D, 0x64, 2, 12);

    /** The step between two heights that a landblock can give, in metres. */
    public static final int HEIGHT_STEP = 2;

    private static final int MIDDLE = CellId.PER_SIDE / 2;
    private static final double LAKE_EAST = 5.6;
    private static final double LAKE_NORTH = -3.6;
    private static final double LAKE_RADIUS = 2.1;

    private final int column;
    private final int row;
    private final int reach;
    private final int level;

    Island(int column, int row, int reach, int level) {
        this.column = column;
        this.row = row;
        this.reach = reach;
        this.level = level;
    }

    /** The ground's height under an outdoor place; 0, the sea's, off the islands. */
    public static float groundHeight(LandblockId landblock, float x, float y) {
        for (var island : values()) {
            if (island.centre().stepsTo(landblock) <= island.reach) {
                return island.heightAt(landblock, x, y);
            }
        }
        return 0;
    }

    /** An outdoor position set down on the ground; an indoor one is left as it is. */
    public static Position grounded(Position position) {
        if (position.cell().isIndoors()) {
            return position;
        }
        var at = position.origin();
        float z = groundHeight(position.cell().landblock(), at.x(), at.y());
        return new Position(position.cell(), new Vector3(at.x(), at.y(), z), position.rotation());
    }

    /** The settlement's landblock. */
    public LandblockId centre() {
        return new LandblockId(column, row);
    }

    /** How many landblocks lie on each side of the centre. */
    public int reach() {
        return reach;
    }

    /** The height of the settlement's ground, which is level from 24 to 168 m both ways. */
    public float level() {
        return level;
    }

    /** On the ground, at metres from the centre landblock's corner; they may lie beyond it. */
    public Position at(float x, float y, float heading) {
        var corner = new Position(centre().cell(1), Vector3.ZERO, Quaternion.ofHeading(heading));
        return grounded(corner.movedBy(new Vector3(x, y, 0)));
    }

    /** Vertices from the middle to a landblock's western edge. */
    public int eastOf(LandblockId landblock) {
        return (landblock.x() - column) * CellId.PER_SIDE - MIDDLE;
    }

    /** Vertices from the middle to a landblock's southern edge. */
    public int northOf(LandblockId landblock) {
        return (landblock.y() - row) * CellId.PER_SIDE - MIDDLE;
    }

    /** Whether a vertex is in the level ground of the settlement. */
    public boolean isSettled(int east, int north) {
        return Math.max(Math.abs(east), Math.abs(north)) < MIDDLE;
    }

    /** Vertices from the lake's shore; negative in the water. */
    public double fromLake(int east, int north) {
        return StrictMath.hypot(east - LAKE_EAST, north - LAKE_NORTH)
                - (this == HOME ? LAKE_RADIUS : 1.1);
    }

    /** A vertex's height, in steps of {@link #HEIGHT_STEP}. */
    public int heightSteps(int east, int north) {
        if (isSettled(east, north)) {
            return level / HEIGHT_STEP;
        }
        double out = StrictMath.hypot(east, north);
        double hills =
                52 * Noise.smooth(column, east / 4.3, north / 4.3)
                        + 14 * Noise.smooth(row, east / 1.9, north / 1.9)
                        - 16;
        double mountain = Noise.ease(8, 0, StrictMath.hypot(east + 5, north - 12));
        double valley =
                Noise.mix(0.35, 1, Noise.ease(0, 3, Math.min(Math.abs(east), Math.abs(north))));
        double relief = Noise.mix(hills * valley, 80, mountain) * (this == HOME ? 1 : 0.5);
        double height = level + relief * Noise.ease(3, 7.5, out);
        height = Noise.mix(level - HEIGHT_STEP, height, Noise.ease(0.9, 4, fromLake(east, north)));
        double rim = (reach + 0.5) * CellId.PER_SIDE;
        double coast = out + 4 * Noise.smooth(row + column, east / 5.0, north / 5.0);
        return (int) Math.round(height * Noise.ease(rim - 2, rim - 12, coast) / HEIGHT_STEP);
    }

    private float heightAt(LandblockId landblock, float x, float y) {
        int last = CellId.PER_SIDE - 1;
        int cellX = Math.clamp((int) (x / CellId.OUTDOOR_SIZE), 0, last);
        int cellY = Math.clamp((int) (y / CellId.OUTDOOR_SIZE), 0, last);
        float u = x / CellId.OUTDOOR_SIZE - cellX;
        float v = y / CellId.OUTDOOR_SIZE - cellY;
        int east = eastOf(landblock) + cellX;
        int north = northOf(landblock) + cellY;
        int sw = heightSteps(east, north);
        int se = heightSteps(east + 1, north);
        int nw = heightSteps(east, north + 1);
        int ne = heightSteps(east + 1, north + 1);
        float steps;
        if (isCutToNorthEast(
                landblock.x() * CellId.PER_SIDE + cellX, landblock.y() * CellId.PER_SIDE + cellY)) {
            steps = u > v ? sw + u * (se - sw) + v * (ne - se) : sw + v * (nw - sw) + u * (ne - nw);
        } else {
            steps =
                    u + v < 1
                            ? sw + u * (se - sw) + v * (nw - sw)
                            : ne + (1 - u) * (nw - ne) + (1 - v) * (se - ne);
        }
        return steps * HEIGHT_STEP;
    }

    private static boolean isCutToNorthEast(int x, int y) {
        return x * y * 0x0CCAC033 - x * 0x421BE3BD + y * 0x6C1AC587 - 0x519B8F25 < 0;
    }
}
