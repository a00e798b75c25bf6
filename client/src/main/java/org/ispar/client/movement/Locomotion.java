package org.ispar.client.movement;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.ispar.client.abilities.MoveKey;
import org.ispar.client.action.SessionPart;
import org.ispar.client.action.Task;
import org.ispar.client.action.TaskHost;
import org.ispar.client.navigation.Goal;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.collision.CollisionCache;
import org.ispar.world.model.World;
import org.jspecify.annotations.Nullable;

/** A session's movement, as steps that an action's task can chain. For the loop alone. */
public final class Locomotion {
    /** The server's usual distance for using a thing, between the edges of the two. */
    public static final float ARMS_LENGTH = 0.6f;

    private final MovementParts parts;
    private final ServerOrders orders;
    private final ObjectUser user;
    private final BodyControl control;
    private final RouteAhead routeAhead = new RouteAhead();
    private volatile boolean steersBlind;

    /** The geometry is null without the DATs. */
    public Locomotion(
            TaskHost host,
            World world,
            SliceQueue background,
            @Nullable CollisionCache geometry,
            ObjectUser user) {
        this.user = user;
        var nearby = new NearbyGeometry(host, background, geometry);
        var reporter = new PositionReporter(host, () -> world.entities().player().stamps());
        this.parts = new MovementParts(host, new BodyMover(host, world, nearby, reporter), nearby);
        this.orders = new ServerOrders(parts);
        this.control = new BodyControl(parts, orders, reporter);
    }

    /**
     * Lets keys move the character where there is no ground, on the level and through anything.
     * That suits a load test, whose bots stay within a few metres. Any thread may call it.
     */
    public void allowBlindSteering() {
        steersBlind = true;
    }

    /** What the character has a clear shot at. Any thread may call it. */
    public LineOfSight lineOfSight() {
        return new LineOfSight(parts.nearby());
    }

    /**
     * A place on the route that the character follows, and the corners after it; empty if it
     * follows none. Any thread may call it.
     */
    public List<Position> routeFrom(Position here) {
        return routeAhead.from(here);
    }

    /** What must hear the session's messages, to obey the server. */
    public SessionPart part() {
        return control;
    }

    /**
     * Gets within some metres of an object, edge to edge, round obstacles and through doors. It
     * ends at once if the object is carried or otherwise not in the world by itself, or if there is
     * no ground to walk on: the server then leads the character there, or refuses the action.
     */
    public CompletableFuture<WorldSnapshot> approach(Task task, ObjectGuid object, float metres) {
        var obstacles = new Obstacles(task.world());
        var here = obstacles.here();
        var goal = obstacles.goalNear(object, metres, true);
        if (here == null
                || goal == null
                || parts.nearby().geometry() == null
                || task.world().isCarried(object)
                || (goal.isReachedAt(here, obstacles.collider())
                        && here.cell().equals(goal.place().cell()))) {
            return task.done();
        }
        return withGround(
                task,
                here,
                () ->
                        parts.nearby().regionWith(here.cell()) == null
                                ? task.done()
                                : travel(task, Destination.near(parts.host(), object, metres)));
    }

    public CompletableFuture<WorldSnapshot> goTo(Task task, ObjectGuid object) {
        var obstacles = new Obstacles(task.world());
        requireInTheWorld(obstacles, object);
        return travel(task, Destination.near(parts.host(), object, ARMS_LENGTH));
    }

    public CompletableFuture<WorldSnapshot> goTo(Task task, Position place) {
        var origin = place.origin();
        var name =
                String.format(
                        Locale.ROOT,
                        "%s (%.1f, %.1f, %.1f)",
                        place.cell(),
                        origin.x(),
                        origin.y(),
                        origin.z());
        return goTo(task, place, name);
    }

    CompletableFuture<WorldSnapshot> goTo(Task task, Position place, String name) {
        if (!place.isPossible()) {
            throw MovementFailures.impossible("There is no such place as " + name + ".");
        }
        // An outdoor position may lie outside the cell that it names.
        return travel(task, Destination.fixed(name, Goal.spot(place.movedBy(Vector3.ZERO))));
    }

    public CompletableFuture<WorldSnapshot> goTo(Task task, MapCoordinates place) {
        var position =
                place.atHeight(0)
                        .orElseThrow(() -> MovementFailures.impossible(place + " is off the map."));
        return travel(task, Destination.fixed(place.toString(), Goal.mapPoint(position)));
    }

    public CompletableFuture<WorldSnapshot> follow(Task task, ObjectGuid leader) {
        requireInTheWorld(new Obstacles(task.world()), leader);
        requireGround(task);
        if (leader.equals(task.world().player().guid())) {
            throw MovementFailures.impossible("You can't follow yourself.");
        }
        return ownMove(
                task,
                () ->
                        control.startFollowing(
                                new Following(
                                        parts,
                                        playerMove(task),
                                        portal -> user.use(task, portal),
                                        leader)));
    }

    public CompletableFuture<WorldSnapshot> face(Task task, double heading) {
        if (!Double.isFinite(heading)) {
            throw MovementFailures.impossible(heading + " is no heading.");
        }
        requireAble(task);
        return ownMove(task, () -> orders.turn((float) (heading % 360), Gait.OWN));
    }

    public CompletableFuture<WorldSnapshot> face(Task task, ObjectGuid object) {
        requireInTheWorld(new Obstacles(task.world()), object);
        var heading = orders.headingTo(object);
        return heading == null ? task.done() : face(task, heading);
    }

    public CompletableFuture<WorldSnapshot> jump(Task task, double power) {
        requireAble(task);
        var player = task.world().player();
        if (!(power >= 0 && power <= 1)) {
            throw MovementFailures.impossible("A jump's power is from 0 to 1, not " + power + ".");
        }
        if (parts.mover().isAirborne()) {
            throw MovementFailures.impossible("You can't jump while in the air.");
        }
        if (Jumps.isTooLaden(player)) {
            throw MovementFailures.impossible("You are carrying too much to jump.");
        }
        float upwards = Jumps.upwardSpeed(player, (float) power);
        return task.adopt(parts.mover().jump((float) power, upwards)).thenApply(_ -> task.world());
    }

    public CompletableFuture<WorldSnapshot> steer(Task task, Set<MoveKey> held) {
        var keys = HeldKeys.of(held);
        if (keys.equals(HeldKeys.NONE)) {
            control.hold(keys);
            return task.done();
        }
        var here = requireAble(task);
        if (keys.leavesTheSpot()
                && !steersBlind
                && parts.nearby().isReadyFor(here.cell())
                && parts.nearby().regionWith(here.cell()) == null) {
            throw MovementFailures.noGround(parts.nearby(), here);
        }
        control.hold(keys);
        return task.done();
    }

    /** Shows an emote's motion, here and to others. False if the body can't do that just now. */
    public boolean pose(MotionCommand motion) {
        return control.pose(motion);
    }

    /** Stands still, and calls off whatever the server was leading the character to. */
    public void stop() {
        control.stop();
    }

    private CompletableFuture<WorldSnapshot> travel(Task task, Destination destination) {
        var here = requireGround(task);
        return ownMove(
                task,
                () -> new Journey(parts, destination, Gait.OWN, playerMove(task), here).start());
    }

    private Journey.PlayerMove playerMove(Task task) {
        return new Journey.PlayerMove() {
            @Override
            public CompletableFuture<Boolean> open(ObjectGuid door) {
                return new Doors(user).open(task, door);
            }

            @Override
            public CompletableFuture<?> afterOrder() {
                return control.afterOrder();
            }

            @Override
            public RouteAhead routeAhead() {
                return routeAhead;
            }
        };
    }

    private Position requireGround(Task task) {
        var here = requireAble(task);
        if (parts.nearby().geometry() == null) {
            throw MovementFailures.noGround(parts.nearby(), here);
        }
        return here;
    }

    private CompletableFuture<WorldSnapshot> ownMove(
            Task task, Supplier<CompletableFuture<Boolean>> start) {
        var ownMove = control.begin(start);
        task.onEnd(() -> ownMove.cancel(false));
        return task.adopt(ownMove).thenApply(_ -> task.world());
    }

    private CompletableFuture<WorldSnapshot> withGround(
            Task task, Position here, Supplier<CompletableFuture<WorldSnapshot>> next) {
        return parts.nearby().isReadyFor(here.cell())
                ? next.get()
                : task.adopt(parts.nearby().whenReadyFor(here.cell())).thenCompose(_ -> next.get());
    }

    private static void requireInTheWorld(Obstacles obstacles, ObjectGuid object) {
        if (obstacles.world().position(object).isEmpty()) {
            throw MovementFailures.impossible(
                    obstacles.nameOf(object)
                            + (obstacles.world().isCarried(object)
                                    ? " is in your pack."
                                    : " is nowhere in sight."));
        }
    }

    private static Position requireAble(Task task) {
        var obstacles = new Obstacles(task.world());
        var here = obstacles.here();
        if (here == null || obstacles.isDead()) {
            throw MovementFailures.impossible(
                    here == null ? "The character is nowhere yet." : "You can't move while dead.");
        }
        return here;
    }
}
