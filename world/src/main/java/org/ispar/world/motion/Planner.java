package org.ispar.world.motion;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.core.terms.PhysicsState;
import org.jspecify.annotations.Nullable;

/**
 * Works out one body's next way, at one moment, from what the server has just said of it.
 *
 * @param self whose body it is
 */
public record Planner(
        ObjectGuid self, PhysicsState state, Pace pace, MotionContext surroundings, long nanos) {
    /** Friction takes 95% of a sliding body's speed each second, so it slides this long's worth. */
    private static final float SLIDE_SECONDS = (float) (-1 / Math.log(0.05));

    /** With no terrain to land on, a projectile is given up this far below where it started. */
    private static final float LONGEST_DROP = 100;

    /** A shorter way is not worth a step. */
    private static final float ARRIVED_METRES = 0.01f;

    /** The body of something that appears at a place, or teleports there. */
    public MovingBody appear(MovingBody body, Position position, Vector3 velocity, Vector3 spin) {
        return push(plan(body.on(null), position, body.motion().stance()), velocity, spin)
                .corrected(Correction.NONE);
    }

    /** The body after the server has reported where it is. */
    public MovingBody correct(
            MovingBody body, Position position, Vector3 velocity, boolean grounded) {
        var drawn = body.drawnAt(nanos);
        var flight = body.way() instanceof Flight way ? way : null;
        var spin = flight == null ? Vector3.ZERO : flight.spin();
        MovingBody next;
        if (drawn == null) {
            return appear(body, position, grounded ? Vector3.ZERO : velocity, spin);
        } else if (isMissile() || !state.has(PhysicsState.GRAVITY)) {
            next = appear(body, position, grounded && !isMissile() ? Vector3.ZERO : velocity, spin);
        } else if (grounded) {
            next = plan(body, position, body.motion().stance());
        } else if (flight != null) {
            // A report from the air often has no velocity: the jump goes on from the new place.
            var rate = velocity.length() == 0 ? flight.velocityAt(nanos) : velocity;
            next = fly(body, position, rate, spin, flight.floor());
        } else if (velocity.length() > 0) {
            float level = Math.min(drawn.origin().z(), position.origin().z());
            next =
                    fly(
                            body,
                            position,
                            velocity,
                            spin,
                            Floor.below(position, surroundings.ground(), level));
        } else {
            next = plan(body, position, body.motion().stance());
        }
        return smoothed(next, drawn);
    }

    /** The body after the server has told it what to do. In the air, that waits for the landing. */
    public MovingBody tell(MovingBody body, MotionStance stance, Intent intent) {
        var told = body.told(intent);
        var way = body.way();
        if (way == null || way instanceof Flight) {
            var keys = intent instanceof Intent.Steer steer ? steer : Intent.STAND;
            return told.showing(body.motion().steered(stance, keys, nanos));
        }
        return plan(told, way.at(nanos), stance);
    }

    /**
     * The body after the server has set its velocity. Nothing here says that it is airborne: it
     * leaves the ground only if the velocity takes it off, and its state bits are not touched.
     */
    public MovingBody push(MovingBody body, Vector3 velocity, Vector3 spin) {
        var way = body.way();
        if (way == null || state.hasAny(PhysicsState.STATIC) || state.hasAny(PhysicsState.FROZEN)) {
            return body;
        }
        boolean still = velocity.length() == 0;
        boolean weighs = state.has(PhysicsState.GRAVITY);
        if (still && (isMissile() || !weighs) && (weighs || spin.length() == 0)) {
            return way instanceof Flight ? plan(body, way.at(nanos), body.motion().stance()) : body;
        }
        var here = way.at(nanos);
        if (isMissile() || !weighs) {
            var floor = Floor.below(here, surroundings.ground(), here.origin().z() - LONGEST_DROP);
            return fly(body, here, velocity, spin, floor);
        }
        if (way instanceof Flight flight) {
            return fly(body, here, velocity, spin, flight.floor());
        }
        return still ? body : pushOnGround(body, here, velocity, spin);
    }

    /**
     * The body after its state bits have changed: it may now be frozen, or have lost its weight.
     */
    public MovingBody restate(MovingBody body) {
        if (body.way() instanceof Flight flight && !state.hasAny(PhysicsState.FROZEN)) {
            return fly(
                    body,
                    flight.at(nanos),
                    flight.velocityAt(nanos),
                    flight.spin(),
                    flight.floor());
        }
        var here = body.at(nanos);
        return here == null ? body : plan(body, here, body.motion().stance());
    }

    /** The body at the end of its way: it has landed, arrived, or been silent for too long. */
    public MovingBody finish(MovingBody body) {
        var way = body.way();
        if (way == null) {
            return body;
        }
        var here = way.at(nanos);
        var stance = body.motion().stance();
        if (way instanceof Flight && !isMissile()) {
            return plan(body, here, stance);
        }
        if (way instanceof Approach
                && body.intent() instanceof Intent.MoveTo order
                && !order.target().isNone()
                && order.finalHeading() == null) {
            // A chase stays in force, since the next report may find its target out of reach again.
            return follow(body, stance, Intent.STAND, new Rest(here));
        }
        if (way instanceof Approach || way instanceof TurnInPlace) {
            return plan(body.told(afterArrival(body.intent())), here, stance);
        }
        return new MovingBody(body.intent(), body.motion(), new Rest(here), body.correction());
    }

    private MovingBody pushOnGround(
            MovingBody body, Position here, Vector3 velocity, Vector3 spin) {
        var floor = Floor.under(here, surroundings.ground());
        if (velocity.z() > 0) {
            return fly(body, here, velocity, spin, floor);
        }
        var slid = floor.settle(here.movedBy(limited(velocity).times(SLIDE_SECONDS)));
        return smoothed(plan(body, slid, body.motion().stance()), body.drawnAt(nanos));
    }

    private MovingBody plan(MovingBody body, Position from, MotionStance stance) {
        return switch (body.intent()) {
            case Intent.Steer keys -> follow(body, stance, keys, stride(from, keys));
            case Intent.MoveTo order -> approach(body, from, stance, order);
            case Intent.TurnTo order -> {
                var target =
                        order.target().isNone()
                                ? null
                                : surroundings.positionOf(order.target(), nanos);
                float heading = target == null ? order.heading() : from.offsetTo(target).heading();
                var turn = TurnInPlace.towards(from, nanos, heading, Pace.TURN * order.speed());
                var keys =
                        new Intent.Steer(
                                MotionCommand.READY,
                                1,
                                0,
                                Math.copySign(order.speed(), turn.degrees()));
                yield follow(body, stance, keys, turn);
            }
        };
    }

    private Trajectory stride(Position from, Intent.Steer keys) {
        float forward =
                Math.clamp(metresPerSecond(keys.command()) * keys.speed(), -Pace.LIMIT, Pace.LIMIT);
        float right = Math.clamp(Pace.SIDESTEP * keys.sidestep(), -Pace.LIMIT, Pace.LIMIT);
        float turn = Math.clamp(Pace.TURN * keys.turn(), -Pace.LIMIT, Pace.LIMIT);
        if (forward == 0 && right == 0 && turn == 0) {
            return new Rest(from);
        }
        return new Stride(
                from, nanos, forward, right, turn, Floor.under(from, surroundings.ground()));
    }

    private MovingBody approach(
            MovingBody body, Position from, MotionStance stance, Intent.MoveTo order) {
        var target =
                order.target().isNone() ? null : surroundings.positionOf(order.target(), nanos);
        var line = from.offsetTo(target == null ? order.destination() : target);
        float apart = TrajectoryMath.mapLength(line);
        float gap = apart;
        if (order.betweenEdges() && !order.target().isNone()) {
            gap -= surroundings.radiusOf(self) + surroundings.radiusOf(order.target());
        }
        float metres =
                gap < order.retreatMetres() && order.retreatMetres() > 0
                        ? gap - order.retreatMetres()
                        : Math.max(0, gap - order.stopMetres());
        float length = Math.min(Math.abs(metres), order.failMetres());
        boolean hasGoal =
                (target != null || order.destination().isPossible())
                        && Float.isFinite(line.length());
        if (!(hasGoal && length > ARRIVED_METRES && apart > 0)) {
            return follow(body, stance, Intent.STAND, new Rest(from));
        }
        boolean runs =
                metres > order.runBeyondMetres()
                        || body.motion().command().equals(MotionCommand.RUN_FORWARD);
        var keys =
                runs
                        ? new Intent.Steer(
                                MotionCommand.RUN_FORWARD, order.speed() * order.runRate(), 0, 0)
                        : new Intent.Steer(MotionCommand.WALK_FORWARD, order.speed(), 0, 0);
        var way = line.times(Math.copySign(length, metres) / apart);
        var turn =
                TurnInPlace.towards(
                        from,
                        nanos,
                        way.heading(),
                        Pace.TURN * order.speed() * (runs ? Pace.RUNNING_TURN : 1));
        float speed = Math.min(metresPerSecond(keys.command()) * keys.speed(), Pace.LIMIT);
        return follow(
                body,
                stance,
                keys,
                new Approach(turn, way, speed, Floor.under(from, surroundings.ground())));
    }

    private MovingBody follow(
            MovingBody body, MotionStance stance, Intent.Steer keys, Trajectory way) {
        var allowed = state.hasAny(PhysicsState.FROZEN) ? new Rest(way.at(nanos)) : way;
        return new MovingBody(
                body.intent(),
                body.motion().steered(stance, keys, nanos),
                allowed,
                body.correction());
    }

    private MovingBody fly(
            MovingBody body, Position from, Vector3 velocity, Vector3 spin, Floor floor) {
        var flight = Flight.launch(from, nanos, limited(velocity), limited(spin), state, floor);
        return new MovingBody(body.intent(), body.motion(), flight, body.correction());
    }

    private MovingBody smoothed(MovingBody body, @Nullable Position drawn) {
        var truth = body.at(nanos);
        return truth == null || drawn == null
                ? body
                : body.corrected(Correction.between(drawn, truth, nanos));
    }

    private float metresPerSecond(MotionCommand command) {
        if (command.equals(MotionCommand.RUN_FORWARD)) {
            return pace.run();
        }
        return command.equals(MotionCommand.WALK_FORWARD) ? pace.walk() : 0;
    }

    private boolean isMissile() {
        return state.has(PhysicsState.MISSILE);
    }

    private static Intent afterArrival(Intent intent) {
        if (intent instanceof Intent.MoveTo order && order.finalHeading() != null) {
            return new Intent.TurnTo(ObjectGuid.NONE, order.finalHeading(), order.speed());
        }
        return Intent.STAND;
    }

    private static Vector3 limited(Vector3 velocity) {
        // In doubles, since the square of a float that a server sends may not be a float.
        double speed = Math.hypot(TrajectoryMath.mapLength(velocity), velocity.z());
        return speed > Pace.LIMIT ? velocity.times((float) (Pace.LIMIT / speed)) : velocity;
    }
}
