package org.ispar.world.collision;

import java.util.List;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.world.motion.Pace;

/**
 * A figure in the world. On the ground it climbs steps and ramps, slides along what stops it, and
 * keeps to the edge of a cliff or a drop; only a jump takes it over.
 *
 * @param others what is solid besides the DATs' own things, such as doors and creatures
 */
public record Walker(CollisionSource atlas, Collider figure, List<Solid> others)
        implements Physics {
    /** A falling body that gets less far than this in a second is wedged, and stands. */
    private static final float WEDGED_SPEED = 0.02f;

    /** Only the offset's part on the map counts. */
    @Override
    public MoveResult walk(Position from, Vector3 offset) {
        return walk(from, Flat.of(offset), true);
    }

    /** Walks until the first hindrance, without sliding. */
    public MoveResult walkStraight(Position from, Vector3 offset) {
        return walk(from, Flat.of(offset), false);
    }

    @Override
    public MoveResult fly(Position from, Vector3 velocity, float seconds) {
        int steps =
                Math.max(
                        1,
                        (int)
                                Math.ceil(
                                        (velocity.length() + GRAVITY * seconds)
                                                * seconds
                                                / Mover.STEP));
        var halfPull = new Vector3(0, 0, -GRAVITY * seconds / steps / 2);
        var position = from;
        var flight = velocity;
        for (int i = 0; i < steps; i++) {
            var mover = mover(position);
            var left = Falling.step(mover, flight.plus(halfPull), seconds / steps);
            position = mover.position();
            if (left == null) {
                return MoveResult.standing(position);
            }
            flight = left.plus(halfPull);
        }
        boolean held = flight.z() > velocity.z() + steps * halfPull.z() && velocity.z() < 0;
        if (held && from.distanceTo(position) < WEDGED_SPEED * seconds) {
            return MoveResult.standing(position);
        }
        return new MoveResult(
                position,
                flight.length() > Pace.LIMIT ? flight.normalized().times(Pace.LIMIT) : flight,
                Obstruction.NONE);
    }

    @Override
    public boolean isSupported(Position place) {
        return Walking.isSupported(mover(place));
    }

    private MoveResult walk(Position from, Vector3 offset, boolean slides) {
        int pieces = (int) Math.ceil(offset.length() / Mover.RANGE);
        var near = pieces > 1 ? nearTheWay(from, offset) : others;
        var position = from;
        var hindrance = Obstruction.NONE;
        for (int piece = 0; piece < pieces; piece++) {
            var mover = new Mover(atlas, near, figure, position);
            int steps = mover.stepsIn(offset.length() / pieces);
            var step = offset.times(1f / (pieces * steps));
            for (int i = 0; i < steps; i++) {
                var met = Walking.step(mover, step, slides);
                if (met != Obstruction.NONE && !slides) {
                    return new MoveResult(mover.position(), null, met);
                }
                hindrance = met == Obstruction.NONE ? hindrance : met;
            }
            position = mover.position();
        }
        boolean falls =
                hindrance != Obstruction.NONE && position.equals(from) && !isSupported(from);
        return new MoveResult(position, falls ? Vector3.ZERO : null, hindrance);
    }

    /** Sliding leads off the line, but never further from the start than the line is long. */
    private List<Solid> nearTheWay(Position from, Vector3 offset) {
        var home = from.cell().landblock();
        var box = figure.reach(from.origin(), offset.length() + Mover.RANGE);
        return others.stream().filter(solid -> solid.meets(home, box)).toList();
    }

    private Mover mover(Position position) {
        return new Mover(atlas, others, figure, position);
    }
}
