package org.ispar.client.navigation;

import org.ispar.core.space.Position;
import org.ispar.world.collision.Collider;
import org.ispar.world.collision.Flat;
import org.ispar.world.collision.Solid;
import org.jspecify.annotations.Nullable;

/**
 * Where a way should end.
 *
 * @param reach how many metres from the place are near enough
 * @param slack how many will do if no way leads nearer
 * @param solid the object itself, if it is solid: touching it is always near enough
 */
public record Goal(Kind kind, Position place, float reach, float slack, @Nullable Solid solid) {
    /** What the place stands for. */
    public enum Kind {
        /** An object's origin, measured to in a straight line, as the server does. */
        OBJECT,
        /** A spot on some floor. */
        SPOT,
        /** A point of the map, at any height. */
        MAP_POINT
    }

    /** A spot that is further above or below than this is on another floor, in metres. */
    private static final float SAME_FLOOR = 1.8f;

    private static final float EXACT = 0.02f;
    private static final float BESIDE = 1.5f;
    private static final float TOUCHING = 0.2f;

    /** Half the last digit of a coordinate such as 42.1N. */
    private static final float MAP_SLACK = 12;

    public static Goal object(Position place, float reach, @Nullable Solid solid) {
        return new Goal(
                Kind.OBJECT, place, Math.max(reach, EXACT), Math.max(reach, 0) + BESIDE, solid);
    }

    public static Goal spot(Position place) {
        return new Goal(Kind.SPOT, place, EXACT, BESIDE, null);
    }

    public static Goal mapPoint(Position place) {
        return new Goal(Kind.MAP_POINT, place, EXACT, MAP_SLACK, null);
    }

    public boolean isReachedAt(Position feet, Collider collider) {
        return distanceFrom(feet) <= reach || isTouchedAt(feet, collider);
    }

    boolean isTouchedAt(Position feet, Collider collider) {
        return solid != null && solid.isNear(collider, feet, TOUCHING);
    }

    /** Metres that are still to go, as this kind of goal counts them. */
    public float distanceFrom(Position feet) {
        var way = feet.offsetTo(place);
        boolean onMap =
                kind == Kind.MAP_POINT || (kind == Kind.SPOT && Math.abs(way.z()) <= SAME_FLOOR);
        return onMap ? Flat.length(way) : way.length();
    }

    /**
     * Whether the end of a route that was planned for it will still do. Only an object can move
     * off.
     */
    public boolean staysNear(Position end) {
        return kind != Kind.OBJECT || distanceFrom(end) <= slack + TOUCHING;
    }

    Goal at(Position other) {
        return new Goal(kind, other, reach, slack, solid);
    }
}
