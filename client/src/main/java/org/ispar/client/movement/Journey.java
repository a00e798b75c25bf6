package org.ispar.client.movement;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.action.Task;
import org.ispar.client.loop.Alarm;
import org.ispar.client.movement.BodyDriver.Ending;
import org.ispar.client.navigation.Goal;
import org.ispar.client.navigation.NoRoute;
import org.ispar.client.navigation.Route;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.jspecify.annotations.Nullable;

/**
 * Going to a destination: plans a route, follows it, opens doors, and plans again when it is
 * blocked.
 */
final class Journey {

    /** What the player's own journey may do besides; one that the server orders does neither. */
    interface PlayerMove {
        /** Tries a door, and ends with whether it is open. */
        CompletableFuture<Boolean> open(ObjectGuid door);

        /** Ends once the server's order, which has taken the body, is carried out. */
        CompletableFuture<?> afterOrder();

        /** Where it shows the route that it follows. */
        RouteAhead routeAhead();
    }

    /** It is stuck after this many blocks at one spot. */
    static final int MAX_SETBACKS = 4;

    /** Far more doors and creatures than any one way has. */
    static final int MAX_PLANS = 200;

    /** A block this many metres from the last one is at another spot. */
    private static final float SAME_SPOT = 2;

    /** Time for whatever blocks it again to move on. */
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private final MovementParts parts;
    private final Destination destination;
    private final Gait gait;
    private final @Nullable PlayerMove playerMove;
    private final Position start;
    private final Alarm pause;
    private final CompletableFuture<Boolean> outcome = new CompletableFuture<>();

    /** The doors that would not open, and the creatures that it has run into. */
    private final Set<ObjectGuid> blockers = new HashSet<>();

    /**
     * Where creatures stood when no way led round them. That search is long, and is not repeated.
     */
    private final Map<ObjectGuid, Position> unavoidable = new HashMap<>();

    private @Nullable RouteDriver following;
    private Position lastSetback;
    private int setbacks;
    private int plans;

    Journey(
            MovementParts parts,
            Destination destination,
            Gait gait,
            @Nullable PlayerMove playerMove,
            Position start) {
        this.parts = parts;
        this.destination = destination;
        this.gait = gait;
        this.playerMove = playerMove;
        this.start = start;
        this.lastSetback = start;
        this.pause = parts.host().alarm(this::plan);
    }

    /** Sets off. Ending the future in any way ends the journey. */
    CompletableFuture<Boolean> start() {
        var _ =
                outcome.whenComplete((_, _) -> {
                    pause.cancel();
                    if (playerMove != null) {
                        playerMove.routeAhead().clear();
                    }
                    if (following != null) {
                        parts.mover().release(following);
                    }
                });
        plan();
        return outcome;
    }

    private void plan() {
        var obstacles = new Obstacles(parts.host().world());
        var here = obstacles.here();
        var goal = destination.goal();
        var geometry = parts.nearby().geometry();
        if (here == null || goal == null) {
            fail(Reason.IMPOSSIBLE, destination.name() + " is no longer there.");
        } else if (!parts.nearby().isReadyFor(here.cell())) {
            then(parts.nearby().whenReadyFor(here.cell()), _ -> plan());
        } else if (geometry == null || parts.nearby().regionWith(here.cell()) == null) {
            goBlind(obstacles, here, goal);
        } else if (++plans > MAX_PLANS) {
            fail(
                    Reason.IMPOSSIBLE,
                    "Gave up on the way to "
                            + destination.name()
                            + ": it was blocked "
                            + MAX_PLANS
                            + " times.");
        } else {
            var wish =
                    new RoutePlanner.Wish(
                            here, goal, destination.object(), gait, Set.copyOf(blockers));
            whenDone(
                    parts.nearby()
                            .inSlices(
                                    new RoutePlanner(geometry, obstacles, wish)::advance,
                                    outcome::isDone),
                    (route, failure) -> planned(obstacles, goal, route, failure));
        }
    }

    private void planned(
            Obstacles obstacles, Goal goal, @Nullable Route route, @Nullable Throwable failure) {
        if (route != null) {
            var here = obstacles.here();
            if (playerMove != null && here != null) {
                playerMove.routeAhead().set(here, route, goal);
            }
            follow(route, goal, false);
        } else if (!(failure instanceof NoRoute)) {
            outcome.completeExceptionally(failure);
        } else if (playerMove == null) {
            follow(Route.STRAIGHT, goal, false);
        } else if (forgiveCreatures(obstacles)) {
            // It stands in the only way, but may move on.
            pause.set(parts.host().nowNanos() + PAUSE.toNanos());
        } else {
            var why =
                    blockers.stream()
                            .filter(obstacles::isClosedDoor)
                            .findAny()
                            .map(door ->
                                    obstacles.nameOf(door)
                                            + " won't open, and no other way leads there")
                            .orElse(failure.getMessage());
            fail(Reason.IMPOSSIBLE, "Can't go to " + destination.name() + ": " + why + ".");
        }
    }

    /** Takes the creatures off the blockers, and says whether there were any. */
    private boolean forgiveCreatures(Obstacles obstacles) {
        var creatures = blockers.stream().filter(obstacles::isCreature).toList();
        creatures.forEach(guid ->
                obstacles.world().position(guid).ifPresent(place -> unavoidable.put(guid, place)));
        return blockers.removeAll(creatures);
    }

    private boolean isUnavoidable(Obstacles obstacles, ObjectGuid creature) {
        var stood = unavoidable.get(creature);
        return stood != null
                && obstacles
                        .world()
                        .position(creature)
                        .filter(place -> place.origin().equals(stood.origin()))
                        .isPresent();
    }

    private void goBlind(Obstacles obstacles, Position here, Goal goal) {
        if (playerMove == null || goal.isReachedAt(here, obstacles.collider())) {
            follow(Route.STRAIGHT, goal, true);
        } else {
            outcome.completeExceptionally(MovementFailures.noGround(parts.nearby(), here));
        }
    }

    private void follow(Route route, Goal goal, boolean blind) {
        var driver =
                new RouteDriver(
                        route,
                        destination,
                        goal,
                        new Obstacles(parts.host().world()).collider(),
                        gait,
                        start,
                        blind);
        following = driver;
        then(parts.mover().drive(driver), ending -> followed(route, driver, ending, blind));
    }

    private void followed(Route route, RouteDriver driver, Ending ending, boolean blind) {
        var obstacles = new Obstacles(parts.host().world());
        var here = obstacles.here();
        var goal = destination.goal();
        if (ending == Ending.DISPLACED) {
            resumeLater();
        } else if (here == null || goal == null) {
            plan();
        } else if (driver.gaveUp()) {
            fail(
                    Reason.TIMED_OUT,
                    "Could not catch up with "
                            + destination.name()
                            + " in "
                            + RouteDriver.LONGEST_CHASE.toSeconds()
                            + " s.");
        } else if (ending == Ending.FINISHED && route.drop() != null) {
            then(parts.mover().jump(0, route.drop()), _ -> plan());
        } else if (ending == Ending.FINISHED
                && (route.homesIn()
                        ? goal.isReachedAt(here, obstacles.collider())
                        : goal.staysNear(here))) {
            arrive(here, goal, blind);
        } else if (ending == Ending.FINISHED && driver.isLeftBehindBy(goal)) {
            plan();
        } else {
            blocked(obstacles, here, obstacles.touching(here));
        }
    }

    private void arrive(Position here, Goal goal, boolean blind) {
        // Only the DATs know where a room ends, but whoever stands beside something is likely in
        // its cell.
        if (blind
                && (here.cell().isIndoors() || goal.place().cell().isIndoors())
                && goal.place().cell().isPossible()) {
            parts.mover().changeCell(goal.place().cell());
        }
        outcome.complete(true);
    }

    private void blocked(Obstacles obstacles, Position here, List<ObjectGuid> touching) {
        setbacks = here.distanceTo(lastSetback) < SAME_SPOT ? setbacks + 1 : 1;
        lastSetback = here;
        touching.stream()
                .filter(guid -> obstacles.isCreature(guid) && !isUnavoidable(obstacles, guid))
                .forEach(blockers::add);
        var door =
                touching.stream()
                        .filter(guid -> obstacles.isClosedDoor(guid) && !blockers.contains(guid))
                        .findFirst();
        if (setbacks > MAX_SETBACKS) {
            var culprit =
                    touching.stream()
                            .findFirst()
                            .map(guid -> ": " + obstacles.nameOf(guid) + " is in the way")
                            .orElse("");
            fail(
                    Reason.IMPOSSIBLE,
                    "Stuck "
                            + Math.round(start.distanceTo(here))
                            + " m into the way to "
                            + destination.name()
                            + culprit
                            + ".");
        } else if (door.isPresent() && playerMove != null) {
            then(
                    playerMove.open(door.get()),
                    opened -> {
                        if (!opened) {
                            blockers.add(door.get());
                        }
                        plan();
                    });
        } else {
            pause.set(parts.host().nowNanos() + (setbacks == 1 ? 0 : PAUSE.toNanos()));
        }
    }

    private void resumeLater() {
        if (playerMove == null) {
            fail(Reason.CANCELLED, "Something else moved the character.");
        } else {
            whenDone(playerMove.afterOrder(), (_, _) -> pause.set(parts.host().nowNanos()));
        }
    }

    private void fail(Reason reason, String message) {
        outcome.completeExceptionally(new ActionException(reason, message));
    }

    private <T> void then(CompletableFuture<T> step, Consumer<T> next) {
        whenDone(
                step,
                (result, failure) -> {
                    if (result != null) {
                        next.accept(result);
                    } else {
                        outcome.completeExceptionally(failure);
                    }
                });
    }

    /** Goes on after a step, unless the journey has ended. A fault of ours in doing so ends it. */
    private <T> void whenDone(
            CompletableFuture<T> step, BiConsumer<@Nullable T, @Nullable Throwable> next) {
        var _ =
                step.handle(
                                (result, failure) -> {
                                    if (!outcome.isDone()) {
                                        next.accept(
                                                result,
                                                failure == null ? null : Task.causeOf(failure));
                                    }
                                    return true;
                                })
                        .exceptionally(fault -> outcome.completeExceptionally(Task.causeOf(fault)));
    }
}
