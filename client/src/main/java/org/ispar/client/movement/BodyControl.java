package org.ispar.client.movement;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.ispar.client.action.SessionPart;
import org.ispar.core.space.Position;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.movement.PlayerTeleport;
import org.ispar.world.collision.MoveResult;
import org.ispar.world.motion.Intent;
import org.ispar.world.runtime.view.Authority;
import org.ispar.world.runtime.view.EntityState;
import org.jspecify.annotations.Nullable;

/**
 * Decides who has the body: held keys, an action's errand, or the server's order. The latest wins,
 * but keys and errands only wait while an order is carried out.
 */
final class BodyControl implements SessionPart {
    private final Journey.Means means;
    private final BodyMover legs;
    private final ServerOrders orders;
    private final PositionReporter reporter;
    private HeldKeys held = HeldKeys.NONE;
    private CompletableFuture<Boolean> errand = CompletableFuture.completedFuture(true);
    private CompletableFuture<Boolean> order = CompletableFuture.completedFuture(true);

    /** Ends when no order is left, though one may have replaced another meanwhile. */
    private CompletableFuture<Boolean> obeyed = CompletableFuture.completedFuture(true);

    private int ordersDropped;
    private @Nullable EntityState seen;

    BodyControl(Journey.Means means, ServerOrders orders, PositionReporter reporter) {
        this.means = means;
        this.legs = means.legs();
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
            legs.release(new Steering(before));
        } else {
            endAll("Steering took over.");
            var _ = legs.drive(new Steering(keys));
        }
    }

    CompletableFuture<Boolean> begin(Supplier<CompletableFuture<Boolean>> start) {
        stop();
        errand = start.get();
        return errand;
    }

    void stop() {
        if (!order.isDone()) {
            reporter.repeatKeys();
        }
        held = HeldKeys.NONE;
        endAll("The character was stopped.");
        legs.halt();
    }

    CompletableFuture<?> afterOrder() {
        return obeyed;
    }

    @Override
    public void hear(ServerMessage message) {
        if (message instanceof PlayerTeleport) {
            reporter.overruled();
            errand.completeExceptionally(
                    MovementFailures.cancelled("The character was teleported."));
            order.cancel(false);
            return;
        }
        var scene = new Obstacles(means.stage().world());
        var before = seen;
        var player = scene.player();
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
            follow(scene, before, player, here);
        }
    }

    @Override
    public void disconnected() {
        seen = null;
        held = HeldKeys.NONE;
        reporter.overruled();
        legs.forget();
        endAll("The character left the world.");
        legs.halt();
        legs.moved();
    }

    @SuppressWarnings(
            "ReferenceEquality") // The same order given again is a new object, and a new order.
    private void follow(Obstacles scene, EntityState before, EntityState player, Position here) {
        if (changed(before, player, Authority.FORCE_POSITION)) {
            reporter.position(MoveResult.standing(here), means.stage().nowNanos());
            legs.moved();
        }
        if (player.body().intent() != before.body().intent()) {
            obey(scene, player.body().intent());
        }
    }

    private void arrive(Position here) {
        reporter.overruled();
        // First, or stopping would put the body back where it was.
        legs.forget();
        errand.completeExceptionally(MovementFailures.cancelled("The character was teleported."));
        order.cancel(false);
        legs.moved();
        var _ = means.grounds().whenReadyFor(here.cell()).thenRun(legs::settle);
    }

    private void obey(Obstacles scene, Intent intent) {
        var here = scene.here();
        reporter.overruled();
        if (scene.isDead() || here == null) {
            held = HeldKeys.NONE;
            endAll("The character died.");
            legs.halt();
            return;
        }
        switch (intent) {
            case Intent.MoveTo moveTo -> carryOut(() -> orders.moveTo(moveTo, here));
            case Intent.TurnTo turnTo -> carryOut(() -> orders.turnTo(turnTo));
            case Intent.Steer _ -> {
                order.cancel(false);
                legs.refresh();
            }
        }
    }

    private void carryOut(Supplier<CompletableFuture<Boolean>> start) {
        if (obeyed.isDone()) {
            obeyed = new CompletableFuture<>();
        }
        dropOrder();
        legs.halt();
        var started = start.get();
        order = started;
        int number = ordersDropped;
        var _ =
                started.whenComplete((_, _) -> {
                    if (number == ordersDropped) {
                        if (!held.equals(HeldKeys.NONE)) {
                            var _ = legs.drive(new Steering(held));
                        }
                        obeyed.complete(true);
                    }
                });
    }

    private void endAll(String why) {
        errand.completeExceptionally(MovementFailures.cancelled(why));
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
