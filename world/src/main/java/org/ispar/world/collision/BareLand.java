package org.ispar.world.collision;

import java.util.List;
import org.ispar.core.space.Vector3;
import org.ispar.dat.terrain.Ground;
import org.ispar.dat.terrain.Triangle;

/**
 * A landblock's ground without what stands on it, for planning a long way.
 *
 * @param isSea whether it is water all over, which nobody may enter
 * @param placed where its buildings and placed objects stand; any of them may be a bridge or a
 *     stair
 */
public record BareLand(Ground ground, boolean isSea, List<Vector3> placed) {
    public static boolean isWalkable(Triangle triangle) {
        return triangle.normal().z() >= Shape.WALKABLE;
    }
}
