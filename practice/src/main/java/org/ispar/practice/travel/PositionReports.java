package org.ispar.practice.travel;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.ispar.core.space.Position;
import org.ispar.core.terms.Vital;
import org.ispar.practice.assets.catalogue.Island;
import org.ispar.practice.content.Kind;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.MovementDescriptions;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.movement.AutonomousPosition;
import org.ispar.protocol.message.movement.InterpretedMotion;
import org.ispar.protocol.message.movement.Jump;
import org.ispar.protocol.message.movement.MoveToState;
import org.ispar.protocol.message.movement.MovementKind;

/** Accepts a client's report of where its character is, and passes it on. */
public final class PositionReports implements GameRule {
    private static final float MAX_LEAP_METRES = 50;
    private static final float MAX_RISE_METRES = 10;
    private static final long RELAY_INTERVAL_NANOS = Duration.ofSeconds(1).toNanos();

    /** No jump lasts longer. */
    private static final long AIRBORNE_NANOS = Duration.ofSeconds(5).toNanos();

    /** How near a portal's middle a player must pass to be taken. */
    private static final float PORTAL_METRES = 0.5f;

    private final GameWorld world;
    private final Approaches approaches;
    private final TeleportRules teleports;
    private final Map<ServerPlayer, Long> relayedNanos = new HashMap<>();
    private final Map<ServerPlayer, Long> jumpedNanos = new HashMap<>();

    public PositionReports(GameWorld world, Approaches approaches, TeleportRules teleports) {
        this.world = world;
        this.approaches = approaches;
        this.teleports = teleports;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        switch (action) {
            case AutonomousPosition report ->
                    accept(player, report.position(), report.grounded(), true);
            case MoveToState keys -> changeKeys(player, keys);
            case Jump jump -> jump(player, jump);
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public void leaving(ServerPlayer player) {
        relayedNanos.remove(player);
        jumpedNanos.remove(player);
    }

    private void changeKeys(ServerPlayer player, MoveToState keys) {
        if (canMove(player)) {
            approaches.cancel(player);
            Announce.movement(player, MovementDescriptions.ofKeys(player, keys.motion()), true);
            accept(
                    player,
                    keys.position(),
                    (keys.contact() & MoveToState.GROUNDED) != 0,
                    !isWithin(relayedNanos, player, RELAY_INTERVAL_NANOS));
        }
    }

    private void jump(ServerPlayer player, Jump jump) {
        if (canMove(player) && jump.velocity().isFinite()) {
            jumpedNanos.put(player, world.schedule().nowNanos());
            player.change(Vital.STAMINA, -1);
            Announce.vital(player, Vital.STAMINA);
            Announce.movement(
                    player,
                    new MovementKind.Interpreted(player.stance(), InterpretedMotion.STILL),
                    true);
            Announce.vector(player, player.position().rotation().rotate(jump.velocity()));
        }
    }

    private void accept(ServerPlayer player, Position to, boolean grounded, boolean relay) {
        var from = player.position();
        if (!canMove(player) || !to.isPossible() || isLeap(from, to)) {
            return;
        }
        if (rise(from, to) > MAX_RISE_METRES && !isWithin(jumpedNanos, player, AIRBORNE_NANOS)) {
            teleports.force(player, from);
            return;
        }
        world.visibility().place(player, to);
        if (relay) {
            relayedNanos.put(player, world.schedule().nowNanos());
            Announce.position(player, grounded);
        }
        world.forEachRule(rule -> rule.moved(player));
        if (canMove(player)) {
            player.known().stream()
                    .filter(thing ->
                            thing.kind() == Kind.PORTAL && passes(from, to, thing.position()))
                    .findFirst()
                    .ifPresent(portal -> teleports.through(player, portal));
        }
    }

    private boolean isWithin(Map<ServerPlayer, Long> times, ServerPlayer player, long nanos) {
        var then = times.get(player);
        return then != null && world.schedule().nowNanos() - then < nanos;
    }

    private static boolean canMove(ServerPlayer player) {
        return !player.isHidden() && player.isAlive();
    }

    private static boolean isLeap(Position from, Position to) {
        return from.cell().landblock().stepsTo(to.cell().landblock()) > 1
                && from.distanceTo(to) > MAX_LEAP_METRES;
    }

    /** Climbing a hill doesn't count. */
    private static float rise(Position from, Position to) {
        return to.origin().z()
                - Math.max(
                        from.origin().z(),
                        to.cell().isIndoors()
                                ? from.origin().z()
                                : Island.grounded(to).origin().z());
    }

    private static boolean passes(Position from, Position to, Position point) {
        var way = from.offsetTo(to);
        var toPoint = from.offsetTo(point);
        float squared = way.dot(way);
        return squared > 0
                && toPoint.minus(way.times(Math.clamp(toPoint.dot(way) / squared, 0, 1))).length()
                        < PORTAL_METRES;
    }
}
