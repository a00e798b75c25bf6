package org.ispar.client.navigation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.world.collision.Flat;
import org.ispar.world.collision.SolidLandblock;

/**
 * The points that the fine search may stride to, and which of them it has been at. Each level's
 * strides are twice as long as those of the one below. Points before and behind each doorway come
 * too, since a narrow one may lie between the others.
 */
final class Lattice {
    static final int TOP_LEVEL_OUTDOORS = 5;
    static final int TOP_LEVEL_INDOORS = 2;

    /** The level of a stride to a doorway, which belongs to no lattice. */
    static final int DOORWAY = -1;

    /** The level at which a brink is marked, so that one hop serves for a stretch of it. */
    static final int BRINK = -2;

    /** The shortest stride, in metres. */
    static final float FINEST = 0.5f;

    private static final float BEFORE_DOORWAY = 0.7f;
    private static final float ENTRANCES_WITHIN = 12;

    /** Points at one place on the map are on different floors if their heights differ by more. */
    private static final float SAME_FLOOR = 1.2f;

    private static final float MARK_METRES = 0.25f;
    private static final float BRINK_MARK_METRES = 1;

    /** A place on the map, and the kind of point. */
    private record Mark(long east, long north, int kind) {}

    private final Map<Mark, List<Float>> heightsVisited = new HashMap<>();

    /** The ways to the nine points of a level that are nearest to a place. */
    static List<Vector3> strides(Position from, int level) {
        // Every stride divides a landblock's side, so the lattice runs on across its edges.
        float length = FINEST * (1 << level);
        var origin = from.origin();
        float east = Math.round(origin.x() / length) * length - origin.x();
        float north = Math.round(origin.y() / length) * length - origin.y();
        var strides = new ArrayList<Vector3>();
        for (int column = -1; column <= 1; column++) {
            for (int row = -1; row <= 1; row++) {
                strides.add(new Vector3(east + column * length, north + row * length, 0));
            }
        }
        return strides;
    }

    /**
     * The ways to both sides of a room's doorways; or, outdoors, of the entrances that are near.
     */
    static List<Vector3> stridesToDoorways(SolidLandblock block, Position from) {
        boolean isIndoors = from.cell().isIndoors();
        var strides = new ArrayList<Vector3>();
        for (var portal : isIndoors ? block.portalsOutOf(from.cell()) : block.entrances()) {
            var toSill = Flat.of(portal.sill().minus(from.origin()));
            if (portal.isUpright() && (isIndoors || toSill.length() <= ENTRANCES_WITHIN)) {
                var through = Flat.of(portal.outward()).normalized().times(BEFORE_DOORWAY);
                strides.add(toSill.plus(through));
                strides.add(toSill.minus(through));
            }
        }
        return strides;
    }

    /** Whether a stride leads to a point that was visited at about the height of its start. */
    boolean isVisited(Position from, Vector3 stride, int level) {
        return hasHeight(heightsVisited.getOrDefault(markOf(from, stride, level), List.of()), from);
    }

    /** Marks a point, and says whether it is new. */
    boolean visit(Position point, int level) {
        var heights =
                heightsVisited.computeIfAbsent(
                        markOf(point, Vector3.ZERO, level), _ -> new ArrayList<>(1));
        return !hasHeight(heights, point) && heights.add(point.origin().z());
    }

    private static boolean hasHeight(List<Float> heights, Position like) {
        for (float height : heights) {
            if (Math.abs(height - like.origin().z()) <= SAME_FLOOR) {
                return true;
            }
        }
        return false;
    }

    private static Mark markOf(Position from, Vector3 offset, int level) {
        var landblock = from.cell().landblock();
        var point = from.origin().plus(offset);
        double metres = level == BRINK ? BRINK_MARK_METRES : MARK_METRES;
        return new Mark(
                Math.round((landblock.x() * LandblockId.SIZE + (double) point.x()) / metres),
                Math.round((landblock.y() * LandblockId.SIZE + (double) point.y()) / metres),
                Math.min(level, 0));
    }
}
