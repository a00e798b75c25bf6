package org.ispar.client.movement;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ispar.client.ActionException;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Task;
import org.ispar.client.loop.Alarm;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.jspecify.annotations.Nullable;

/**
 * Keeps near a leader by one journey after another, and takes the portal that it takes. It never
 * succeeds.
 */
final class Following {
    /** It goes to within this many metres of the leader's edge. */
    private static final float NEAR = 1.5f;

    /** It sets off again once the leader is this many metres further. */
    private static final float SLACK = 1.5f;

    /** A leader that has gone this many metres since the last poll is on the move. */
    private static final float MOVED_METRES = 0.2f;

    /** A leader that is further away after a teleport is somewhere else. */
    private static final float IN_SIGHT = 200;

    private static final Duration POLL_INTERVAL = Duration.ofMillis(200);

    /**
     * Time for a leader that can't be reached, such as one in mid-jump, to get somewhere that can.
     */
    private static final Duration RETRY = Duration.ofSeconds(2);

    private static final int MAX_FAILURES = 5;

    /** How long a portal may take to send the character, after the end of its use. */
    private static final Duration PORTAL_DELAY = Duration.ofSeconds(5);

    /** How long both may take to arrive. */
    private static final Duration TRANSIT = Duration.ofSeconds(30);

    private enum Phase {
        BEHIND_LEADER,
        GOING_TO_PORTAL,
        ENTERING_PORTAL,
        ARRIVING
    }

    private final MovementParts parts;
    private final Journey.PlayerMove playerMove;
    private final Function<ObjectGuid, CompletableFuture<Answer>> use;
    private final Leader leader;
    private final Alarm alarm;
    private final CompletableFuture<Boolean> outcome = new CompletableFuture<>();
    private Phase phase = Phase.BEHIND_LEADER;
    private ObjectGuid portal = ObjectGuid.NONE;
    private @Nullable Answer portalAnswer;
    private Position leaderPlace;
    private long giveUpNanos;
    private int failures;

    /** What it waits for; the end of any other step is ignored. */
    private @Nullable CompletableFuture<?> step;

    private int stepsBegun;

    Following(
            MovementParts parts,
            Journey.PlayerMove playerMove,
            Function<ObjectGuid, CompletableFuture<Answer>> use,
            ObjectGuid leader) {
        this.parts = parts;
        this.playerMove = playerMove;
        this.use = use;
        this.leader = new Leader(obstacles(), leader);
        this.leaderPlace = obstacles().world().position(leader).orElseThrow();
        this.alarm = parts.host().alarm(this::goOn);
    }

    /** Sets off. Ending the future in any way ends the following. */
    CompletableFuture<Boolean> start() {
        var _ =
                outcome.whenComplete((_, _) -> {
                    alarm.cancel();
                    dropStep();
                });
        goOn();
        return outcome;
    }

    /**
     * A message has been applied. The leader may be teleported and removed within one turn of the
     * loop.
     */
    void look() {
        var taken = outcome.isDone() ? null : leader.look(obstacles(), parts.host().nowNanos());
        if (taken != null && phase == Phase.BEHIND_LEADER) {
            portal = taken;
            enter(taken.isNone() ? Phase.ARRIVING : Phase.GOING_TO_PORTAL);
        }
    }

    /** The character is being teleported; says whether that is part of following. */
    boolean goesOnThroughTeleport() {
        if (outcome.isDone() || phase == Phase.BEHIND_LEADER || portal.isNone()) {
            return false;
        }
        enter(Phase.ARRIVING);
        return true;
    }

    private void enter(Phase next) {
        phase = next;
        failures = 0;
        giveUpNanos = parts.host().nowNanos() + TRANSIT.toNanos();
        dropStep();
        wake(Duration.ZERO);
    }

    private void goOn() {
        var obstacles = obstacles();
        var here = obstacles.here();
        if (here == null) {
            fail("The character left the world.");
            return;
        }
        switch (phase) {
            case BEHIND_LEADER -> keepUp(obstacles, here);
            case GOING_TO_PORTAL -> goTo(portal, Locomotion.ARMS_LENGTH, here, this::usePortal);
            case ENTERING_PORTAL ->
                    outcome.completeExceptionally(
                            Objects.requireNonNull(portalAnswer)
                                    .refusal(
                                            obstacles.nameOf(portal)
                                                    + " did not take the character after "
                                                    + leader.name()
                                                    + "."));
            case ARRIVING -> awaitLeader(obstacles, here);
        }
    }

    private void keepUp(Obstacles obstacles, Position here) {
        var goal = obstacles.goalNear(leader.guid(), NEAR + SLACK, true);
        if (goal == null) {
            fail(leader.name() + " is no longer in sight.");
        } else if (goal.isReachedAt(here, obstacles.collider())) {
            failures = 0;
            turnAfter(goal.place(), here);
            wake(POLL_INTERVAL);
        } else {
            goTo(leader.guid(), NEAR, here, () -> wake(POLL_INTERVAL));
        }
    }

    /** Half a turn takes over a second, in which a leader that has run past would get far ahead. */
    private void turnAfter(Position place, Position here) {
        boolean hasMoved = place.distanceTo(leaderPlace) > MOVED_METRES;
        leaderPlace = place;
        if (hasMoved && playerMove.afterOrder().isDone()) {
            var _ = parts.mover().drive(new Turning(here.offsetTo(place).heading(), Gait.OWN));
        }
    }

    private void goTo(ObjectGuid object, float metres, Position here, Runnable next) {
        if (!playerMove.afterOrder().isDone()) {
            wake(POLL_INTERVAL);
            return;
        }
        var destination = Destination.near(parts.host(), object, metres);
        await(
                new Journey(parts, destination, Gait.OWN, playerMove, here).start(),
                failure -> {
                    if (failure == null) {
                        failures = 0;
                        next.run();
                    } else if (failure instanceof ActionException ended
                            && ended.reason() == ActionException.Reason.TIMED_OUT) {
                        wake(Duration.ZERO); // A long chase is no failure here.
                    } else if (failure instanceof ActionException && ++failures < MAX_FAILURES) {
                        wake(RETRY);
                    } else {
                        outcome.completeExceptionally(failure);
                    }
                });
    }

    private void usePortal() {
        phase = Phase.ENTERING_PORTAL;
        var used = use.apply(portal);
        await(
                used,
                failure -> {
                    if (failure != null) {
                        outcome.completeExceptionally(failure);
                    } else {
                        portalAnswer = used.resultNow();
                        wake(PORTAL_DELAY);
                    }
                });
    }

    private void awaitLeader(Obstacles obstacles, Position here) {
        boolean isNear =
                obstacles
                        .world()
                        .position(leader.guid())
                        .filter(place -> place.distanceTo(here) <= IN_SIGHT)
                        .isPresent();
        if (isNear
                && obstacles.hasArrived(leader.guid())
                && obstacles.hasArrived(obstacles.world().player().guid())) {
            enter(Phase.BEHIND_LEADER);
        } else if (!isNear && portal.isNone()) {
            fail(leader.name() + " has teleported away, and not by a portal.");
        } else if (parts.host().nowNanos() >= giveUpNanos) {
            fail(leader.name() + " is not on the other side of the portal.");
        } else {
            wake(POLL_INTERVAL);
        }
    }

    private void await(CompletableFuture<?> work, Consumer<@Nullable Throwable> next) {
        step = work;
        int number = ++stepsBegun;
        var _ =
                work.handle(
                                (_, failure) -> {
                                    if (number == stepsBegun) {
                                        step = null;
                                        next.accept(failure == null ? null : Task.causeOf(failure));
                                    }
                                    return true;
                                })
                        .exceptionally(fault -> outcome.completeExceptionally(Task.causeOf(fault)));
    }

    private void dropStep() {
        stepsBegun++;
        var dropped = step;
        step = null;
        if (dropped != null) {
            dropped.cancel(false);
        }
    }

    private void wake(Duration later) {
        alarm.set(parts.host().nowNanos() + later.toNanos());
    }

    private void fail(String why) {
        outcome.completeExceptionally(MovementFailures.impossible(why));
    }

    private Obstacles obstacles() {
        return new Obstacles(parts.host().world());
    }
}
