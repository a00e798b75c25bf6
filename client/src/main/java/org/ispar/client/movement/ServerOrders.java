package org.ispar.client.movement;

import java.util.concurrent.CompletableFuture;
import org.ispar.client.navigation.Goal;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.world.collision.Flat;
import org.ispar.world.motion.Intent;
import org.jspecify.annotations.Nullable;

/**
 * Carries out the server's move-to and turn-to. Ending one of its futures in any way ends the
 * order.
 */
record ServerOrders(MovementParts parts) {
    /** It goes this much nearer to a place than it must, so that the server's sums agree. */
    private static final float SAFETY = 0.1f;

    CompletableFuture<Boolean> moveTo(Intent.MoveTo order, Position here) {
        var destination = new Destination("the server's goal", order.target(), () -> goalOf(order));
        var goal = destination.goal();
        boolean running =
                goal != null && goal.distanceFrom(here) - goal.reach() > order.runBeyondMetres();
        var gait = Gait.ordered(running, order.speed(), order.failMetres());
        var outcome = new CompletableFuture<Boolean>();
        var journey = new Journey(parts, destination, gait, null, here).start();
        var _ = outcome.whenComplete((_, _) -> journey.cancel(false));
        var _ =
                journey.whenComplete((_, failure) -> {
                    var heading = failure == null ? finalHeading(order) : null;
                    if (heading == null) {
                        outcome.complete(true);
                    } else {
                        turn(heading, gait, outcome);
                    }
                });
        return outcome;
    }

    CompletableFuture<Boolean> turnTo(Intent.TurnTo order) {
        var towards = headingTo(order.target());
        return turn(
                towards == null ? order.heading() : towards, Gait.ordered(true, order.speed(), 0));
    }

    CompletableFuture<Boolean> turn(float heading, Gait gait) {
        var outcome = new CompletableFuture<Boolean>();
        turn(heading, gait, outcome);
        return outcome;
    }

    /** Null if the object isn't in the world; the present heading if it is right here. */
    @Nullable Float headingTo(ObjectGuid object) {
        var world = parts.host().world();
        var here = new Obstacles(world).here();
        var there = world.position(object).orElse(null);
        if (here == null || there == null) {
            return null;
        }
        var way = here.offsetTo(there);
        return Flat.length(way) < SAFETY ? here.heading() : way.heading();
    }

    private void turn(float heading, Gait gait, CompletableFuture<Boolean> outcome) {
        var turning = new Turning(heading, gait);
        var _ = outcome.whenComplete((_, _) -> parts.mover().release(turning));
        var _ =
                parts.mover()
                        .drive(turning)
                        .thenAccept(ending -> {
                            if (ending == BodyDriver.Ending.FINISHED) {
                                outcome.complete(true);
                            } else {
                                outcome.completeExceptionally(
                                        MovementFailures.cancelled(
                                                "The server moved the character."));
                            }
                        });
    }

    /** Beside an object, the order's heading counts from the direction to it. */
    private @Nullable Float finalHeading(Intent.MoveTo order) {
        var towards = headingTo(order.target());
        var wanted = order.finalHeading();
        return towards == null ? wanted : Float.valueOf(towards + (wanted == null ? 0 : wanted));
    }

    private @Nullable Goal goalOf(Intent.MoveTo order) {
        var near =
                new Obstacles(parts.host().world())
                        .goalNear(order.target(), order.stopMetres(), order.betweenEdges());
        return near != null || !order.destination().isPossible()
                ? near
                : Goal.object(order.destination(), order.stopMetres() - SAFETY, null);
    }
}
