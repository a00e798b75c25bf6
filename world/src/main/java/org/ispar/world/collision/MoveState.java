package org.ispar.world.collision;

import java.util.List;
import org.ispar.core.identity.CellId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.jspecify.annotations.Nullable;

/**
 * A collider during one short move: where it is so far, and what it would touch or stand on nearby.
 */
final class MoveState {
    /** The furthest that a collider moves among the things gathered for it, in metres. */
    static final float RANGE = 0.5f;

    /** A short step among solids: a walker stops within this of a wall. */
    static final float STEP = 0.1f;

    /** A sphere that rests on something overlaps it by rounding errors. */
    static final float SKIN = 0.002f;

    private static final float ROUNDING = 0.00005f;

    private final Collider collider;
    private final Position start;
    private final Vicinity vicinity;
    private Vector3 feet;
    private CellId cell;

    /**
     * What would bear the collider somewhere.
     *
     * @param height of its feet; minus infinity if nothing would
     * @param slope the unit normal of what bears it
     * @param brink the way out over the edge, if too little is under its middle; else null
     */
    record Support(float height, Vector3 slope, @Nullable Vector3 brink) {}

    MoveState(CollisionSource source, List<Solid> others, Collider collider, Position start) {
        this.collider = collider;
        this.start = start;
        this.feet = start.origin();
        this.cell = start.cell();
        this.vicinity = new Vicinity(source, others, cell, collider.reach(feet, RANGE));
    }

    Collider collider() {
        return collider;
    }

    Vector3 feet() {
        return feet;
    }

    Position position() {
        return vicinity.position(cell, feet, start);
    }

    /** Into how many equal steps a move within its range is cut. */
    int stepsIn(float metres, WalkMode mode) {
        return vicinity.isBare()
                ? 1
                : Math.max(1, (int) Math.ceil(metres / mode.stepMetres(collider) - 0.01f));
    }

    boolean isOutdoors() {
        return cell.isOutdoors();
    }

    /** Whether the open land counts with its feet at a point. */
    boolean feelsLand(Vector3 at) {
        return vicinity.isInOpenAir(cell, collider.lowCentre(at), collider.radius());
    }

    /** The land at a point, with the height that the feet would have on it. */
    Vicinity.@Nullable Land landAt(Vector3 at) {
        var land = vicinity.landAt(at);
        return land == null
                ? null
                : new Vicinity.Land(
                        land.height() + collider.radius() - collider.low(), land.normal());
    }

    /** The highest shape that would bear its feet at a point of the map, between two heights. */
    Support supportAt(Vector3 at, float lowest, float highest) {
        return supportAt(at, lowest, highest, Vector3.ZERO);
    }

    /** The same, and any higher ledge whose top the lower sphere would touch after a stride. */
    Support supportAt(Vector3 at, float lowest, float highest, Vector3 stride) {
        var centre = collider.lowCentre(at);
        float best = Float.NEGATIVE_INFINITY;
        var slope = Flat.UP;
        Vector3 least = null;
        for (var shape : vicinity.shapes()) {
            float height = shape.restingHeight(centre, collider.radius()) - collider.low();
            if (height >= lowest && (height <= highest || isLedgeInReach(shape, height, stride))) {
                slope = height > best ? shape.slope() : slope;
                best = Math.max(best, height);
                var overhang = shape.overhang(centre);
                least = least == null || overhang.length() < least.length() ? overhang : least;
            }
        }
        return new Support(
                best,
                slope,
                least != null && least.length() > collider.radius() / 2 ? least : null);
    }

    /** The unit normal of what it stands on. */
    Vector3 slope() {
        var support = supportAt(feet, feet.z() - STEP, feet.z() + STEP);
        var land = feelsLand(feet) ? landAt(feet) : null;
        boolean isOnLand =
                land != null
                        && land.isWalkable()
                        && Math.abs(land.height() - feet.z()) < STEP
                        && land.height() > support.height();
        return land != null && isOnLand ? land.normal() : support.slope();
    }

    /**
     * Null if its feet can move to a point; else the direction away from what it would meet most
     * squarely. What it overlaps already lets it go, but no deeper.
     */
    @Nullable Vector3 wayOutAt(Vector3 at) {
        var move = at.minus(feet);
        Vector3 best = null;
        float squarest = Float.NEGATIVE_INFINITY;
        for (var shape : vicinity.shapes()) {
            boolean low = runsInto(shape, collider.lowCentre(at), move);
            if (low || runsInto(shape, collider.highCentre(at), move)) {
                var centre = low ? collider.lowCentre(feet) : collider.highCentre(feet);
                var away = shape.awayFrom(centre);
                float squareness = shape.facing(centre).dot(away);
                if (squareness > squarest) {
                    squarest = squareness;
                    best = away;
                }
            }
        }
        return best;
    }

    /**
     * The normal along which the game slides a walker that can't stand at a point. It tries the
     * step as it sets off, and then as it is put down.
     */
    Vector3 faceMet(Vector3 placed) {
        var move = Flat.onPlane(placed.minus(feet), slope()).plus(Flat.UP.times(lift()));
        var face = faceAt(feet.plus(move), move);
        return face.length() > 0 ? face : faceAt(placed, move);
    }

    /**
     * How far the game raises a walker on sloping land before a step, so that its sphere is clear
     * of that.
     */
    float lift() {
        var land = feelsLand(feet) ? landAt(feet) : null;
        return land != null && Math.abs(land.height() - feet.z()) < STEP
                ? collider.radius() * (1 / land.normal().z() - 1)
                : 0;
    }

    /** Moves its feet to a point, unless that is in no cell. */
    boolean moveTo(Vector3 at) {
        var next = vicinity.cellOf(collider.lowCentre(at), collider.radius(), cell);
        if (next == null) {
            return false;
        }
        feet = at;
        cell = next;
        return true;
    }

    private boolean isLedgeInReach(Shape shape, float height, Vector3 stride) {
        return height <= feet.z() + collider.ledgeUp()
                && stride.length() > 0
                && shape instanceof Facet top
                && top.distanceTo(collider.lowCentre(feet).plus(stride)) < collider.radius();
    }

    private boolean runsInto(Shape shape, Vector3 centre, Vector3 move) {
        float gap = shape.gapTo(centre);
        return gap < collider.radius() - SKIN
                && gap < shape.gapTo(centre.minus(move)) - ROUNDING
                && !(shape instanceof Facet && isAsNearAWall(centre.minus(move), gap));
    }

    /** A body that was put a little too near a wall may go on along the next piece of it. */
    private boolean isAsNearAWall(Vector3 centre, float gap) {
        for (var shape : vicinity.shapes()) {
            if (shape instanceof Facet && shape.gapTo(centre) < gap + ROUNDING) {
                return gap > collider.radius() / 2;
            }
        }
        return false;
    }

    /**
     * The first shape that it touches and moves against; else the back of the last that it touches;
     * else zero.
     */
    private Vector3 faceAt(Vector3 at, Vector3 move) {
        var grazed = Vector3.ZERO;
        for (var centre : List.of(collider.lowCentre(at), collider.highCentre(at))) {
            for (var shape : vicinity.shapes()) {
                if (shape.touches(centre, collider.radius() - SKIN)) {
                    var facing = shape.facing(centre.minus(at).plus(feet));
                    if (facing.dot(move) < 0) {
                        return facing;
                    }
                    grazed = facing.times(-1);
                }
            }
        }
        return grazed;
    }
}
