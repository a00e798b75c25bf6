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
public record Walker(CollisionSource source, Collider collider, List<Solid> others, Uphill uphill)
        implements Physics {
    /** A falling body that gets less far than this in a second is wedged, and stands. */
    private static final float WEDGED_SPEED = 0.02f;

    public Walker(CollisionSource source, Collider collider, List<Solid> others) {
        this(source, collider, others, Uphill.TURNS_ASIDE);
    }

    /** Only the offset's part on the map counts. */
    @Override
    public BodyState walk(Position from, Vector3 offset) {
        return walk(from, Flat.of(offset), true);
    }

    /**
     * Tries a line: goes the whole way, uphill too, or stops at the first obstruction without
     * sliding.
     */
    public BodyState walkStraight(Position from, Vector3 offset) {
        return walk(from, Flat.of(offset), false);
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
        return new BodyState(
                position,
                flight.length() > Pace.LIMIT ? flight.normalized().times(Pace.LIMIT) : flight,
                Obstruction.NONE);
    }

    @Override
    public boolean isSupported(Position place) {
        return Walking.isSupported(state(place));
    }

    private BodyState walk(Position from, Vector3 offset, boolean slides) {
        int pieces = (int) Math.ceil(offset.length() / MoveState.RANGE);
        var near = pieces > 1 ? nearTheWay(from, offset) : others;
        var position = from;
        var obstruction = Obstruction.NONE;
        for (int piece = 0; piece < pieces; piece++) {
            var state = new MoveState(source, near, collider, position);
            int steps = state.stepsIn(offset.length() / pieces);
            var step = offset.times(1f / (pieces * steps));
            for (int i = 0; i < steps; i++) {
                var met =
                        Walking.step(
                                state, slides ? uphill.apply(step, state.slope()) : step, slides);
                if (met != Obstruction.NONE && !slides) {
                    return new BodyState(state.position(), null, met);
                }
                obstruction = met == Obstruction.NONE ? obstruction : met;
            }
            position = state.position();
        }
        boolean falls =
                obstruction != Obstruction.NONE && position.equals(from) && !isSupported(from);
        return new BodyState(position, falls ? Vector3.ZERO : null, obstruction);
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
