package org.ispar.world.collision;

import java.util.List;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.world.motion.Pace;

/**
 * A collider in the world. On the ground it climbs steps and ramps, slides along what stops it, and
 * keeps to the edge of a cliff or a drop; only a jump takes it over.
 *
 * @param others what is solid besides the DATs' own things, such as doors and creatures
 */
public record Walker(CollisionSource source, Collider collider, List<Solid> others, WalkMode mode)
        implements Physics {
    /** A falling body that gets less far than this in a second is wedged, and stands. */
    private static final float WEDGED_SPEED = 0.02f;

    public Walker(CollisionSource source, Collider collider, List<Solid> others) {
        this(source, collider, others, WalkMode.KEYS);
    }

    /** Only the offset's part on the map counts. */
    @Override
    public BodyState walk(BodyState from, Vector3 offset) {
        var way = Flat.of(offset);
        int pieces = piecesIn(way);
        var near = pieces > 1 ? nearTheWay(from.position(), way) : others;
        var position = from.position();
        var against = from.against();
        var obstruction = Obstruction.NONE;
        for (int piece = 0; piece < pieces; piece++) {
            var state = new MoveState(source, near, collider, position);
            int steps = state.stepsIn(way.length() / pieces, mode);
            for (int i = 0; i < steps; i++) {
                against = Sliding.step(state, way.times(1f / (pieces * steps)), against, mode);
                obstruction = against.kind() == Obstruction.NONE ? obstruction : against.kind();
            }
            position = state.position();
        }
        boolean falls =
                obstruction != Obstruction.NONE
                        && position.equals(from.position())
                        && !isSupported(position);
        return new BodyState(position, falls ? Vector3.ZERO : null, obstruction, against);
    }

    /**
     * Tries a line for a route: goes the whole way, uphill too, or stops at the first obstruction.
     */
    public BodyState walkStraight(Position from, Vector3 offset) {
        var way = Flat.of(offset);
        int pieces = piecesIn(way);
        var near = pieces > 1 ? nearTheWay(from, way) : others;
        var position = from;
        for (int piece = 0; piece < pieces; piece++) {
            var state = new MoveState(source, near, collider, position);
            int steps = state.stepsIn(way.length() / pieces, WalkMode.ROUTE);
            for (int i = 0; i < steps; i++) {
                var barrier = Walking.step(state, way.times(1f / (pieces * steps)), WalkMode.ROUTE);
                if (barrier != null) {
                    return new BodyState(state.position(), null, barrier.kind(), barrier);
                }
            }
            position = state.position();
        }
        return BodyState.standing(position);
    }

    @Override
    public BodyState fly(Position from, Vector3 velocity, float seconds) {
        int steps =
                Math.max(
                        1,
                        (int)
                                Math.ceil(
                                        (velocity.length() + GRAVITY * seconds)
                                                * seconds
                                                / MoveState.STEP));
        var halfPull = new Vector3(0, 0, -GRAVITY * seconds / steps / 2);
        var position = from;
        var flight = velocity;
        for (int i = 0; i < steps; i++) {
            var state = state(position);
            var left = Falling.step(state, flight.plus(halfPull), seconds / steps);
            position = state.position();
            if (left == null) {
                return BodyState.standing(position);
            }
            flight = left.plus(halfPull);
        }
        boolean held = flight.z() > velocity.z() + steps * halfPull.z() && velocity.z() < 0;
        if (held && from.distanceTo(position) < WEDGED_SPEED * seconds) {
            return BodyState.standing(position);
        }
        return BodyState.flying(
                position,
                flight.length() > Pace.LIMIT ? flight.normalized().times(Pace.LIMIT) : flight);
    }

    @Override
    public boolean isSupported(Position place) {
        return Walking.isSupported(state(place));
    }

    private static int piecesIn(Vector3 way) {
        return (int) Math.ceil(way.length() / MoveState.RANGE);
    }

    /** Sliding leads off the line, but never further from the start than the line is long. */
    private List<Solid> nearTheWay(Position from, Vector3 offset) {
        var home = from.cell().landblock();
        var box = collider.reach(from.origin(), offset.length() + MoveState.RANGE);
        return others.stream().filter(solid -> solid.meets(home, box)).toList();
    }

    private MoveState state(Position position) {
        return new MoveState(source, others, collider, position);
    }
}
