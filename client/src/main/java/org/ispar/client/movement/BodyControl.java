package org.ispar.client.movement;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.ispar.client.action.SessionPart;
import org.ispar.core.space.Position;
import org.ispar.core.terms.MotionCommand;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.movement.PlayerTeleport;
import org.ispar.world.collision.BodyState;
import org.ispar.world.motion.Intent;
import org.ispar.world.runtime.view.Authority;
import org.ispar.world.runtime.view.EntityState;
import org.jspecify.annotations.Nullable;

/**
 * Decides who has the body: held keys, an action's own move, or the server's order. The latest
 * wins, but keys and own moves only wait while an order is carried out.
 */
final class BodyControl implements SessionPart {
    private final MovementParts parts;
    private final BodyMover mover;
    private final ServerOrders orders;
    private final PositionReporter reporter;
    private HeldKeys held = HeldKeys.NONE;
    private CompletableFuture<Boolean> ownMove = CompletableFuture.completedFuture(true);
    private CompletableFuture<Boolean> order = CompletableFuture.completedFuture(true);

    /** Ends when no order is left, though one may have replaced another meanwhile. */
    private CompletableFuture<Boolean> obeyed = CompletableFuture.completedFuture(true);

    private @Nullable Following following;
    private int ordersDropped;
    private @Nullable EntityState seen;

    BodyControl(MovementParts parts, ServerOrders orders, PositionReporter reporter) {
        this.parts = parts;
        this.mover = parts.mover();
        this.orders = orders;
        this.reporter = reporter;
    }

    void hold(HeldKeys keys) {
        var before = held;
        if (keys.equals(before)) {
            return;
        }
        held = keys;
        if (keys.equals(HeldKeys.NONE)) {
            mover.release(new Steering(before));
        } else {
            endAll("Steering took over.");
            var _ = mover.drive(new Steering(keys));
        }
    }

    CompletableFuture<Boolean> begin(Supplier<CompletableFuture<Boolean>> start) {
        stop();
        ownMove = start.get();
        return ownMove;
    }

    /** Starts an own move that must see every message, and may outlast a teleport. */
    CompletableFuture<Boolean> startFollowing(Following started) {
        following = started;
        return started.start();
    }

    void stop() {
        if (!order.isDone()) {
            reporter.repeatKeys();
        }
        held = HeldKeys.NONE;
        endAll("The character was stopped.");
        mover.halt();
    }

    /** A report of keys would call off the server's order, so none is made during one. */
    boolean pose(MotionCommand motion) {
        return order.isDone() && mover.pose(motion);
    }

    CompletableFuture<?> afterOrder() {
        return obeyed;
    }

    @Override
    public void hear(ServerMessage message) {
        if (following != null) {
            following.look();
        }
        if (message instanceof PlayerTeleport) {
            reporter.overruled();
            endForTeleport();
            return;
        }
        var obstacles = new Obstacles(parts.host().world());
        var before = seen;
        var player = obstacles.player();
        var here = player == null ? null : player.place();
        seen = here == null ? null : player;
        if (player == null || here == null) {
            if (before != null) {
                disconnected();
            }
        } else if (before == null
                || !before.id().equals(player.id())
                || changed(before, player, Authority.TELEPORT)) {
            arrive(here);
        } else {
            noteChanges(obstacles, before, player, here);
        }
    }

    @Override
    public void disconnected() {
        seen = null;
        held = HeldKeys.NONE;
        reporter.overruled();
        mover.forget();
        endAll("The character left the world.");
        mover.halt();
        mover.moved();
    }

    @SuppressWarnings(
            "ReferenceEquality") // The same order given again is a new object, and a new order.
    private void noteChanges(
            Obstacles obstacles, EntityState before, EntityState player, Position here) {
        if (changed(before, player, Authority.FORCE_POSITION)) {
            reporter.position(BodyState.standing(here), parts.host().nowNanos());
            mover.moved();
        }
        if (player.body().intent() != before.body().intent()) {
            obey(obstacles, player.body().intent());
        }
    }

    private void arrive(Position here) {
        reporter.overruled();
        // First, or stopping would put the body back where it was.
        mover.forget();
        endForTeleport();
        mover.moved();
        var _ = parts.nearby().whenReadyFor(here.cell()).thenRun(mover::settle);
    }

    private void obey(Obstacles obstacles, Intent intent) {
        var here = obstacles.here();
        reporter.overruled();
        if (obstacles.isDead() || here == null) {
            held = HeldKeys.NONE;
            endAll("The character died.");
            mover.halt();
            return;
        }
        switch (intent) {
            case Intent.MoveTo moveTo -> carryOut(() -> orders.moveTo(moveTo, here));
            case Intent.TurnTo turnTo -> carryOut(() -> orders.turnTo(turnTo));
            case Intent.Steer _ -> {
                order.cancel(false);
                mover.refresh();
            }
        }
    }

    private void carryOut(Supplier<CompletableFuture<Boolean>> start) {
        if (obeyed.isDone()) {
            obeyed = new CompletableFuture<>();
        }
        dropOrder();
        mover.halt();
        var started = start.get();
        order = started;
        int number = ordersDropped;
        var _ =
                started.whenComplete((_, _) -> {
                    if (number == ordersDropped) {
                        if (!held.equals(HeldKeys.NONE)) {
                            var _ = mover.drive(new Steering(held));
                        }
                        obeyed.complete(true);
                    }
                });
    }

    private void endForTeleport() {
        if (following == null || !following.goesOnThroughTeleport()) {
            ownMove.completeExceptionally(
                    MovementFailures.cancelled("The character was teleported."));
        }
        order.cancel(false);
    }

    private void endAll(String why) {
        ownMove.completeExceptionally(MovementFailures.cancelled(why));
        endOrder();
    }

    private void endOrder() {
        dropOrder();
        obeyed.complete(true);
    }

    /** Ends the order without handing the body back. */
    private void dropOrder() {
        ordersDropped++;
        order.cancel(false);
    }

    private static boolean changed(EntityState before, EntityState after, Authority stamp) {
        return !before.stamp(stamp).equals(after.stamp(stamp));
    }
}
